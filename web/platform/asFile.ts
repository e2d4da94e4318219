// A classic script, since a page opened as a file may load no modules. See splash.css.
document.documentElement.classList.toggle("as-file", location.protocol === "file:");
