// Offer a finding's files. Most are inside the page, so that they need no folder beside it.

let unpacked;
const sourceOf = (fault) => fault.source.map((line) => data.lines[line]).join("\n");

async function embeddedFiles(fault) {
  unpacked ??= (() => {
    const bytes = Uint8Array.from(atob(byId("files").textContent), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  })();
  return new Map((await unpacked)[findings.indexOf(fault)]);
}

function issueButton(fault, issueBlock) {
  const button = Object.assign(copyButton("Copy issue text", issueBlock), { disabled: true });
  embeddedFiles(fault).then((files) => {
    issueBlock.textContent = files.get("issue.md");
    button.disabled = false;
  });
  return button;
}

// Link to the files in the report folder. Each is a pair of a name and an address.
const folderLinks = (files) => separated(files.map(([name, href]) => html("a", { href }, name)), ", ");

function filesView(fault, issueBlock) {
  const [buttons, shown] = [html("div", { class: "actions files" }), html("div")];
  const preview = (button, name, text) => {
    const isShown = button.ariaPressed !== "true";
    for (const other of buttons.querySelectorAll("button")) other.ariaPressed = isShown && other === button;
    issueBlock.hidden = !(isShown && name === "issue.md");
    shown.replaceChildren();
    if (!isShown) return;
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    const download = html("a", { href, download: name }, `Download ${name}`);
    fill(shown, {}, [html("p", {}, download), issueBlock.hidden && codeBlock("file", text)]);
  };
  embeddedFiles(fault).then((files) => {
    for (const [name, text] of [...files, ["repro.py", sourceOf(fault)]].filter(([, own]) => own)) {
      const button = html("button", { type: "button", "aria-pressed": false }, name);
      button.addEventListener("click", () => preview(button, name, text));
      buttons.append(button);
    }
  });
  const others = fault.files.length > 0 && note("In the report folder: ", folderLinks(fault.files));
  return [heading("Issue text and capture"), buttons, shown, issueBlock, others];
}
