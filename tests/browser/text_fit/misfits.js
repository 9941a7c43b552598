// Lists the texts of a page that are cut, leave their box or the screen, or lie on another text.
// `names` are those of players and clubs, which may end in an ellipsis.
(names) => {
  const SLACK = 1.5;
  const found = new Set();
  const layer = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const style = getComputedStyle;
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const isPainted = (css) => css.backgroundColor !== 'rgba(0, 0, 0, 0)' || parseFloat(css.borderLeftWidth) > 0;
  const passesSides = (line, box) => line.left < box.left - SLACK || line.right > box.right + SLACK;
  const passesEnds = (line, box) => line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
  const hasName = (element) => names.some((name) => element.textContent.includes(name));

  /** The middle of each line's height: the rest is mostly space. */
  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  /** What is wrong with a line, and the part of it that shows. */
  function follow(line, parents) {
    let [shown, fault, inBox] = [line, null, true];
    for (const parent of parents) {
      const [css, box] = [style(parent), parent.getBoundingClientRect()];
      if (parent === document.body) break;
      if (css.display === 'contents' || css.display === 'inline') continue;
      const cutsSides = ['hidden', 'clip'].includes(css.overflowX) && passesSides(shown, box);
      const cutsEnds = ['hidden', 'clip'].includes(css.overflowY) && passesEnds(shown, box);
      const hasEllipsis = css.textOverflow === 'ellipsis' || css.webkitLineClamp !== 'none';
      // A banner that is cut opens in a sheet.
      const isMeant = hasEllipsis && (hasName(parent) || parent.closest('[data-banner]'));
      if ((cutsSides || cutsEnds) && !isMeant) fault ??= 'is cut';
      if (css.overflowX !== 'visible') {
        const [left, top] = [Math.max(shown.left, box.left), Math.max(shown.top, box.top)];
        const [right, bottom] = [Math.min(shown.right, box.right), Math.min(shown.bottom, box.bottom)];
        if (right <= left || bottom <= top) return { fault };
        shown = new DOMRect(left, top, right - left, bottom - top);
      }
      if (inBox && (isPainted(css) || parent.matches('button'))) {
        if (passesSides(shown, box) || passesEnds(shown, box)) fault ??= 'leaves its box';
        inBox = false;
      }
      if (css.position === 'absolute' || css.position === 'fixed') inBox = false;
    }
    if (passesSides(shown, { left: 0, right: innerWidth })) fault ??= 'leaves the screen';
    return { fault, shown };
  }

  /** In a button, that is. Elsewhere it is how a long word is meant to fit. */
  function hasBrokenWord(node) {
    const words = [...node.data.matchAll(/\p{L}+/gu)];
    return words.some(({ 0: word, index }) => {
      // A first letter with a style of its own has its own box, on the same line.
      const boxes = linesOf(node, index, index + word.length);
      return boxes.some(({ top }) => top > boxes[0].bottom);
    });
  }

  const texts = [];
  for (const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const [node, text] = [walker.currentNode, walker.currentNode.data.trim().slice(0, 60)];
    const parent = node.parentElement;
    if (!text || !parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const parents = around(parent);
    const isForScreenReaders = (one) => style(one).clipPath === 'inset(50%)';
    if (parent.closest('svg, [inert]') || parents.some(isForScreenReaders)) continue;
    // What stays in place as the page scrolls is meant to cover it.
    const plane = parents.find((one) => ['fixed', 'sticky'].includes(style(one).position));
    for (const line of linesOf(node)) {
      const { fault, shown } = follow(line, parents);
      if (fault) found.add(`“${text}” ${fault}`);
      if (shown) texts.push({ node, text, shown, plane });
    }
    if (parent.closest('button, .button, label') && !hasName(parent) && hasBrokenWord(node))
      found.add(`“${text}” breaks inside a word`);
  }

  for (const [at, one] of texts.entries())
    for (const other of texts.slice(at + 1)) {
      const [a, b] = [one.shown, other.shown];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (one.node !== other.node && one.plane === other.plane && Math.min(across, down) > SLACK)
        found.add(`“${one.text}” overlaps “${other.text}”`);
    }
  return [...found];
}
