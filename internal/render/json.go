package render

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/trueplan/trueplan/internal/report"
)

// JSON writes the report for programs.
func JSON(out io.Writer, r *report.Report) error {
	encoder := jsontext.NewEncoder(out,
		jsontext.WithIndent("  "),
		jsontext.AllowInvalidUTF8(true), // a file name need not be UTF-8
		jsontext.AllowDuplicateNames(true),
	)
	return json.MarshalEncode(encoder, report.WithRepeats(r))
}
