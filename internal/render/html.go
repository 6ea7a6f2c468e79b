package render

import (
	"crypto/sha256"
	_ "embed" // the page and its style and script
	"encoding/base64"
	"html"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/trueplan/trueplan/internal/report"
)

// The parts of the page. The scripts are joined into one.
var (
	//go:embed html/page.html
	pageHTML string
	//go:embed html/page.css
	pageCSS string
	//go:embed html/elements.js
	elementsJS string
	//go:embed html/words.js
	wordsJS string
	//go:embed html/change.js
	changeJS string
	//go:embed html/groups.js
	groupsJS string
	//go:embed html/graph.js
	graphJS string
	//go:embed html/page.js
	pageJS string
)

// HTML writes the report as one page that needs nothing else. The page's
// policy lets only its own script run, and lets it load nothing.
func HTML(out io.Writer, r *report.Report) error {
	data, err := json.Marshal(viewOf(r), jsontext.EscapeForHTML(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}

	// Some viewers of build artifacts run no script. They show the text report.
	var fallback strings.Builder
	if err := Text(&fallback, r, TextOptions{}); err != nil {
		return err
	}

	style, styleDigest := withDigest(pageCSS)
	script, scriptDigest := withDigest(elementsJS + wordsJS + changeJS + groupsJS + graphJS + pageJS)
	policy := "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; " +
		"style-src " + styleDigest + "; script-src " + scriptDigest

	// A replacer makes one pass, so a placeholder in the report's own text stays as it is.
	placeholders := strings.NewReplacer(
		"{{policy}}", policy,
		"{{headline}}", html.EscapeString(headline(r)),
		"{{text}}", html.EscapeString(fallback.String()),
		"{{style}}", style,
		"{{script}}", script,
		"{{data}}", string(data),
	)
	_, err = placeholders.WriteString(out, pageHTML)
	return err
}

// withDigest returns source as a browser will hash it, whatever line ends git gave it, and that hash.
func withDigest(source string) (text, digest string) {
	text = strings.ReplaceAll(source, "\r\n", "\n")
	sum := sha256.Sum256([]byte(text))
	return text, "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
