"""What a cell is, from its words: a name, a column's heading, or a title. In each language of the site."""

import re
from typing import Literal

from core.names import tidy_name, without_accents

# "Nom" and "Name" head a surname or a whole name; "Nombre" and "Nome", a first name or a whole name.
Heading = Literal["first", "last", "name", "whole"]

PUPILS = {"eleve", "eleves", "enfant", "enfants", "joueur", "joueurs", "etudiant", "etudiants", "participant"}
PUPILS |= {"pupil", "pupils", "student", "students", "child", "children", "player", "players", "participants"}
PUPILS |= {"alumno", "alumnos", "alumna", "alumnas", "alumnado", "estudiante", "estudiantes", "jugadores"}
PUPILS |= {"aluno", "alunos", "aluna", "alunas", "estudante", "estudantes", "jogador", "jogadores", "jugador"}
PUPILS |= {"alunno", "alunni", "alunna", "alunne", "studente", "studenti", "giocatore", "giocatori"}
PUPILS |= {"participante", "participantes", "partecipante", "partecipanti"}
PUPILS |= {"schulerin", "schulerinnen", "teilnehmer", "teilnehmende"}
# These are surnames too, so they count only in a heading.
PUPILS_OR_SURNAMES = {"schuler", "schulers", "kind", "kinder", "kindes", "spieler"}
# Of "Alumno/a" and "Schüler*innen".
ENDINGS = {"a", "as", "in", "innen"}
FILLERS = PUPILS | PUPILS_OR_SURNAMES | ENDINGS
FILLERS |= {"de", "des", "du", "d", "l", "et", "s", "of", "the", "and", "legal", "usuel"}
FILLERS |= {"del", "la", "y", "e", "do", "da", "dos", "di", "dell", "dello", "und", "der"}
# They begin many surnames, and so tell nobody apart.
PARTICLES = {"de", "del", "la", "las", "los", "da", "das", "do", "dos", "di", "du", "von", "van", "der", "zu"}
HEADINGS: dict[str, Heading] = {
    **dict.fromkeys(["prenom", "prenoms", "premierprenom", "prenom1", "1erprenom", "prenomusage"], "first"),
    **dict.fromkeys(["first", "firstname", "firstnames", "givenname", "forename", "forenames"], "first"),
    **dict.fromkeys(["nomfamille", "nomusage", "nomnaissance", "patronyme"], "last"),
    **dict.fromkeys(["last", "lastname", "lastnames", "surname", "surnames", "familyname"], "last"),
    **dict.fromkeys(["nom", "noms", "name", "names"], "name"),
    **dict.fromkeys(["nomprenom", "nomsprenoms", "prenomnom", "nomcomplet", "identite"], "whole"),
    **dict.fromkeys(["fullname", "lastfirst", "lastnamefirstname", "surnameforename"], "whole"),
    **dict.fromkeys(["primernombre", "nombrepila", "primeironome", "prenome"], "first"),
    **dict.fromkeys(["vorname", "vornamen", "rufname"], "first"),
    **dict.fromkeys(["apellido", "apellidos", "primerapellido", "apellido1", "apellidopaterno"], "last"),
    **dict.fromkeys(["nachname", "nachnamen", "familienname", "zuname"], "last"),
    **dict.fromkeys(["cognome", "cognomi", "sobrenome", "sobrenomes"], "last"),
    **dict.fromkeys(["nombre", "nombres", "nome", "nomi", "nomes", "namen"], "name"),
    **dict.fromkeys(["nombrecompleto", "nombreapellido", "nombreapellidos", "nombresapellidos"], "whole"),
    **dict.fromkeys(["apellidonombre", "apellidosnombre", "apellidosnombres"], "whole"),
    **dict.fromkeys(["namevorname", "vornamename", "nachnamevorname", "vornamenachname"], "whole"),
    **dict.fromkeys(["vornachname", "vollstandigername", "nominativo", "cognomenome"], "whole"),
    **dict.fromkeys(["nomecognome", "nomecompleto", "nomesobrenome"], "whole"),
}
TITLE_WORDS = PUPILS | {
    "liste",
    "classe",
    "ecole",
    "college",
    "lycee",
    "annee",
    "groupe",
    "effectif",
    "total",
}
TITLE_WORDS |= {"list", "class", "school", "year", "grade", "group", "roster", "table", "tableau", "feuille"}
TITLE_WORDS |= {"enseignant", "enseignante", "professeur", "teacher", "sheet", "export", "exported"}
TITLE_WORDS |= {"filles", "garcons", "girls", "boys"}
TITLE_WORDS |= {"lista", "listado", "clase", "curso", "grupo", "escuela", "colegio", "profesor", "profesora"}
TITLE_WORDS |= {"klasse", "klassenliste", "schule", "grundschule", "schuljahr", "gruppe", "lehrkraft"}
TITLE_WORDS |= {"elenco", "scuola", "sezione", "gruppo", "insegnante", "docente", "totale", "gesamt"}
TITLE_WORDS |= {"turma", "escola", "chamada", "professor", "professora"}
# Of a header that has only spaces between its columns, as when it is copied from a PDF.
TITLE_WORDS |= {"prenom", "naissance", "surname", "birth"}
TITLE_WORDS |= {"apellidos", "nacimiento", "vorname", "geburtsdatum", "cognome", "nascita", "nascimento"}

LIST_MARK = re.compile(r"(?:\(?\d{1,3}(?: ?[.)/:°ºª–-] ?| )|[-–—*] |[•·◦▪‣●○■□☐☑✓➢\uf0a7\uf0b7] ?|-(?=\w))")
DATE = r"\(?\b\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}\b\)?"
PRIVATE = re.compile(rf"(?<!\S)[^\s@]+@[^\s@.]+\.\S+|{DATE}")
# What follows a name and its date of birth is more columns, which a copy from a PDF parts only by spaces.
FROM_BIRTH_ON = re.compile(rf"(?<=[^\W\d]) +{DATE}.*")
# What a spreadsheet shows for a formula that fails.
FAILED_FORMULA = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")
# "Léa 2" is a name; "CM2" and "6e B" are not.
NAME = re.compile(r"(\D+)(?: \(?\d{1,3}\)?)?")


def plain_words(cell: str) -> list[str]:
    return re.findall(r"[^\W_]+", without_accents(cell).casefold())


def heading(cell: str) -> Heading | None:
    words = plain_words(cell.partition("(")[0])
    if (nouns := set(words) - ENDINGS) and nouns <= PUPILS | PUPILS_OR_SURNAMES:
        return "whole"
    return HEADINGS.get("".join(word for word in words if word not in FILLERS))


def may_be_surname(cell: str) -> bool:
    return " ".join(plain_words(cell)) in PUPILS_OR_SURNAMES


def name_in(cell: str) -> str:
    """Without the number or bullet before it, or a mail address or a date beside it."""
    text = FROM_BIRTH_ON.sub("", cell.replace("\ufeff", "").replace("\u200b", ""))
    text = tidy_name(PRIVATE.sub(" ", text))
    if mark := LIST_MARK.match(text):
        text = text[mark.end() :]
    return text.strip(" ,;–—").removesuffix(" -")


def is_name(text: str) -> bool:
    found = not FAILED_FORMULA.fullmatch(text) and NAME.fullmatch(text)
    return bool(found and any(map(str.isalpha, found[1])) and ":" not in text and "\ufffd" not in text)


def initial(surname: str) -> str:
    """That of "da Silva" is S."""
    return next((word for word in surname.split() if word.casefold() not in PARTICLES), surname)[0].upper()


def is_title(text: str) -> bool:
    words = plain_words(text)
    is_numbered_pupil = len(words) == 2 and words[0] in PUPILS and words[1].isdecimal()
    return not TITLE_WORDS.isdisjoint(words) and not is_numbered_pupil
