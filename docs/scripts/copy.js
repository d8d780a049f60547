// Python's prompt runs a pasted block only after a blank line, and the theme trims what it copies.
document.addEventListener(
  "click",
  ({ target: button }) => {
    const block = button.closest("[data-copy], .language-python");
    if (block && button.matches("[data-clipboard-target]")) {
      const code = block.dataset.copy ?? block.querySelector("code").textContent;
      button.dataset.clipboardText = `${code.trimEnd()}\n\n`;
    }
  },
  { capture: true },
);
