// Tells the player when the engine cannot run. This is a plain script in old syntax, so that it
// works in browsers that cannot even read the rest of the page.

/** @type {Record<string, Record<string, string>>} The build writes in each language's messages. */
const MESSAGES = { en: {} };

/** @param {string} id a message of page.ftl, without its "page-" */
function showNotice(id) {
  const asked = new URLSearchParams(location.search).getAll("lang").concat(navigator.languages);
  const languages = asked.map((tag) => {
    const code = tag.toLowerCase().split("-")[0];
    return Object.keys(MESSAGES).find(
      (lang) => lang === code || MESSAGES[lang]["also-for"].split(" ").indexOf(code) >= 0,
    );
  });
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.lang = languages.find(Boolean) || "en";
  notice.textContent = MESSAGES[notice.lang][id];
  notice.hidden = false;
}

addEventListener("engine-failed", (event) => showNotice(/** @type {CustomEvent} */ (event).detail));
if (!CSS.supports("selector(:has(*))") || !CSS.supports("width: 1cqw")) showNotice("too-old");
