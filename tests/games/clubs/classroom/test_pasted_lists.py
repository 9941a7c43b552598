"""What a teacher pastes gives the names of a clean list, or says why it can't."""

from random import Random

import pytest

from core.errors import ApiError
from games.clubs.classroom.lists.reading import read

CLEAN = ["Léa DUPONT", "Maël N'DIAYE", "Anne-Zoé LE BŒUF", "Tom O'NEIL", "Inès MÜLLER"]
PUPILS = [name.split(" ", 1) for name in CLEAN]


def names(text, **choices):
    return [line.name for line in read(text=text, **choices).lines if line.status == "new"]


def lines(pattern):
    return "\n".join(pattern.format(n=n, first=first, last=last) for n, (first, last) in enumerate(PUPILS, 1))


def refusal(text, **choices):
    with pytest.raises(ApiError) as raised:
        read(text=text, **choices)
    return raised.value.body("en")


@pytest.mark.parametrize(
    "pattern",
    [
        *(
            "{first} {last}",
            "  {first}\u00a0 {last} ",
            "{first} {last},",
            "{first} {last};",
            '"{first} {last}"',
        ),
        *("{n}. {first} {last}", "{n}) {first} {last}", "0{n} - {first} {last}", "{n} {first} {last}"),
        *("- {first} {last}", "• {first} {last}", "•\t{first} {last}", "{n}.\t{first} {last}"),
        *("{last}, {first}", '"{last}, {first}"', "{n}. {last}, {first}", "{last}, {first}\tCM2"),
        *(
            "{first}\t{last}",
            "{last}\t{first}",
            "{last};{first}",
            "{first},{last}",
            "\t\t{last}\t\t{first}\t",
        ),
        *("{first} {last} <parent{n}@example.org>", "{first} {last} (0{n}/02/2016)"),
        "{n} {first} {last} 0{n}/02/2016 F CM2",
        "{n};{last};{first};0{n}/02/2016;F;CP;12,5;parent{n}@example.org",
    ],
)
@pytest.mark.parametrize("above", ["", "Classe de CM2, 2026-2027\n", "\n\nMrs Lee's class\n\n"])
def test_a_list_with_no_header_gives_the_names(pattern, above):
    assert names(above + lines(pattern)) == CLEAN


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("Nom;Prénom", "{last};{first}"),
        ("PRENOM;NOM", "{first};{last}"),
        ("Last name;First Name;Town", "{last};{first};Town{n}"),
        ("Surname;Name", "{last};{first}"),
        ("Nom du responsable;Prénom de l’élève;Nom de l’élève", "Parent;{first};{last}"),
        ("Nom élève;Nom d'usage élève;Prénom élève;Niveau", "{last};;{first};CM2"),
        ("N°;Élève;Né(e) le", "{n};{first} {last};2016-02-0{n}"),
        ("Student name;Mother", "{first} {last};Mum {last}"),
        ("Prénoms", "{first} {last}"),
        ("Nom;Prénom 1;Prénom 2", "{last};{first};Marie"),
        ("Apellidos;Nombre del alumno;Curso", "{last};{first};5"),
        ("Nº;Alumno/a", "{n};{first} {last}"),
        ("Name;Vorname;Klasse", "{last};{first};4b"),
        ("Nr.;Schüler*in", "{n};{first} {last}"),
        ("Cognome;Nome;Data di nascita", "{last};{first};0{n}/02/2016"),
        ("Nome do responsável;Nome completo do(a) aluno(a)", "Mãe {last};{first} {last}"),
        ("Sobrenome;Nome", "{last};{first}"),
    ],
)
@pytest.mark.parametrize("separator", ";,\t")
def test_a_header_says_which_columns_hold_the_name(header, pattern, separator):
    text = f"Élèves\nÉcole Jules Ferry\n\n{header}\n{lines(pattern)}".replace(";", separator)
    assert names(text) == CLEAN
    assert read(text=text).is_sure


def test_any_mix_of_line_ends_blank_rows_and_padding_gives_the_names():
    for seed in range(200):
        rng = Random(seed)
        separator, pad = rng.choice(";,\t"), [""] * rng.randrange(3)
        rows = [["Nom", "Prénom"], *([last, first] for first, last in PUPILS)]
        for extra in rng.choices([["", ""], None], k=rng.randrange(4)):
            rows.insert(rng.randrange(len(rows) + 1), extra)
        quote = rng.choice(["{}", '"{}"']).format
        written = [separator.join(map(quote, [*pad, *row, *pad])) if row else "" for row in rows]
        text = rng.choice(["", "\ufeff"]) + rng.choice(["\n", "\r\n", "\r", "\u2028"]).join(written)
        assert names(text) == CLEAN, seed


def test_every_line_that_is_left_out_is_shown_with_its_number_and_cause():
    text = "sep=;\nLes Hiboux\nNom;Prénom\nDUPONT;Léa\n\nNom;Prénom\nR2;D2\nTotal;2"
    assert [(line.line, line.status, line.name) for line in read(text=text).lines] == [
        (2, "title", "Les Hiboux"),
        (3, "header", "Nom Prénom"),
        (4, "new", "Léa DUPONT"),
        (6, "header", "Nom Prénom"),
        (7, "other", "D2 R2"),
        (8, "title", "Total 2"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Léa, Tom, Zoé, Hugo", ["Léa", "Tom", "Zoé", "Hugo"]),
        ("Classe de CM2\nLéa, Tom, Zoé, Hugo", ["Léa", "Tom", "Zoé", "Hugo"]),
        ("Prénoms\n\nLéa; Tom; Zoé", ["Léa", "Tom", "Zoé"]),
        ("Nom;Prénom;Ville\nDUPONT;Léa;Brest", ["Léa DUPONT"]),
        ("NOM Prénom Date de naissance Sexe\nDUPONT Léa 01/02/2016 F", ["DUPONT Léa"]),
        ("Filles\nLéa\nZoé\nGarçons\nTom", ["Léa", "Zoé", "Tom"]),
        ("Nom;Prénom\n#N/A;#N/A\nDUPONT;Léa\n#REF!;#REF!", ["Léa DUPONT"]),
        ("Léa", ["Léa"]),
        ("Élève 1\nÉlève 2", ["Élève 1", "Élève 2"]),
        ("محمد\n王芳\nДаша\n=Léa\n@Tom", ["محمد", "王芳", "Даша", "=Léa", "@Tom"]),
        ("Les Hiboux\n\nLéa\nTom\nZoé", ["Léa", "Tom", "Zoé"]),
        ("Léa\n\nTom\n\nZoé\n\nHugo", ["Léa", "Tom", "Zoé", "Hugo"]),
        ("Léa\nMartin, Tom\nZoé\nHugo\nInès", ["Léa", "Tom Martin", "Zoé", "Hugo", "Inès"]),
    ],
)
def test_short_lists_as_they_are_typed(text, expected):
    assert names(text) == expected


def test_columns_that_nothing_confirms_are_said_to_be_unsure_and_can_be_chosen():
    text = "Dupont;Léa;Brest\nMartin;Tom;Rennes"
    reading = read(text=text)
    assert (reading.chosen, reading.is_sure) == ([0, 1], False)
    assert [column.samples for column in reading.columns][2] == ["Brest", "Rennes"]
    assert names(text, columns=[1, 0]) == ["Léa Dupont", "Tom Martin"]
    assert refusal(text, columns=[3]).fields.keys() == {"columns"}


def test_two_lists_side_by_side_are_said_to_be_unsure():
    text = "Nom;Prénom;;Nom;Prénom\nDUPONT;Léa;;MARTIN;Tom\nPETIT;Zoé;;ROUX;Hugo"
    assert not read(text=text).is_sure
    assert names(text, columns=[4, 3]) == ["Tom MARTIN", "Hugo ROUX"]


def test_uneven_lines_ask_for_their_separator():
    text = "DUPONT;Léa\nMARTIN;Tom\nPETIT;Zoé;absente\nDURAND;Hugo"
    error = refusal(text)
    assert error.fields.keys() == {"separator"}
    assert "Line 1" in error.detail
    assert names(text, separator="semicolon") == ["Léa DUPONT", "Tom MARTIN", "Zoé PETIT", "Hugo DURAND"]


def test_namesakes_are_told_apart_by_an_initial_or_a_number():
    text = "Nom;Prénom\nDupont;Léa\nMartin;Léa\nMartin;léa\nPetit;Tom"
    assert names(text) == ["Léa Dupont", "Léa Martin", "léa Martin 2", "Tom Petit"]
    assert names(text, columns=[1]) == ["Léa D.", "Léa M.", "léa M. 2", "Tom"]
    assert names("Léa\nLéa\nLéa 2\nLéa") == ["Léa", "Léa 3", "Léa 2", "Léa 4"]


def test_a_particle_is_no_initial_and_a_surname_that_means_pupil_is_a_name():
    assert names("Nome;Sobrenome\nAna;da Silva\nAna;dos Reis", columns=[0]) == ["Ana S.", "Ana R."]
    assert names("Klasse 4b\nNina Kind\nNino Schüler\nJörg Spieler") == [
        "Nina Kind",
        "Nino Schüler",
        "Jörg Spieler",
    ]


@pytest.mark.parametrize("surname", ["Kind", "Schüler", "Spieler"])
def test_such_a_surname_in_a_column_of_its_own_is_no_header(surname):
    text = f"Bauer;Lena\n{surname};Nina\nWeber;Jörg"
    assert names(text) == ["Bauer Lena", f"{surname} Nina", "Weber Jörg"]
    assert not read(text=text).is_sure
    assert names(f"Frau Meier;4b\n{surname};Ort\nLena Bauer;Ulm") == ["Lena Bauer"]


def test_members_are_known_in_any_case_and_order_and_each_only_once():
    members = ["DUPONT Léa", "Martin Thomas"]
    assert names("léa dupont\nThomas Martin\nMartin Thomas", members=members) == ["Thomas Martin"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n;;\n;;", "no names"),
        ("Nom;Prénom", "no names"),
        ("Léa\n" * 1001, "1000 lines"),
        ("a;" * 300, "Line 1 has more than 200 columns"),
        (("a;" * 100 + "\n") * 300, "20000 cells"),
        ('Léa\n"Tom\nZoé', "Line 2 opens a quotation mark"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_list_is_refused_with_its_cause(text, cause):
    assert cause in refusal(text).detail
