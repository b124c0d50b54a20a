// Runs in each page before the page's own scripts, after Testing Library.
(() => {
  const { TestingLibraryDom } = window;

  /** Kept in the tab's storage, so that leaving the page loses none. */
  function noteError(text) {
    sessionStorage.pageErrors = JSON.stringify([...JSON.parse(sessionStorage.pageErrors ?? '[]'), text]);
  }
  addEventListener('error', ({ message, filename }) => noteError(`${message} in ${filename}`));
  addEventListener('unhandledrejection', ({ reason }) => noteError(`Unhandled: ${reason}`));
  addEventListener('securitypolicyviolation', (event) => noteError(`${event.violatedDirective}: ${event.blockedURI}`));
  // React reports here what an error boundary has caught.
  console.error = (...parts) => noteError(`Logged: ${parts.join(' ')}`);

  const matcherOf = (name) => (name?.source ? new RegExp(name.source, name.flags) : name);

  function findIn(root, { role, name, label, css, index }) {
    let found;
    if (role) found = TestingLibraryDom.queryAllByRole(root, role, { name: matcherOf(name) });
    else if (label) found = TestingLibraryDom.queryAllByLabelText(root, matcherOf(label));
    else found = [...root.querySelectorAll(css)];
    return index === undefined ? found : found.slice(index).slice(0, 1);
  }

  const findAll = (steps) => steps.reduce((roots, step) => roots.flatMap((root) => findIn(root, step)), [document]);

  function find(steps) {
    const found = findAll(steps);
    if (found.length !== 1) throw new Error(`${found.length} elements match`);
    return found[0];
  }

  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

  /** Where a finger would land. It throws until the control is enabled, still and uncovered. */
  async function aim(steps) {
    const control = find(steps);
    // A radio is hidden under its label.
    const target = control.matches('[type=radio]') ? control.closest('label') : control;
    target.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const before = JSON.stringify(target.getBoundingClientRect());
    await nextFrame();
    await nextFrame();
    const box = target.getBoundingClientRect();
    if (JSON.stringify(box) !== before) throw new Error('It is moving');
    if (control.matches(':disabled, [aria-disabled=true], [aria-busy=true]')) throw new Error('It is disabled');
    const point = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    const top = document.elementFromPoint(point.x, point.y);
    if (!target.contains(top)) throw new Error(`It is under ${top?.cloneNode().outerHTML}`);
    return point;
  }

  window.webkitTests = { findAll, find, aim, nextFrame };
})();
