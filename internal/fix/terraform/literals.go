package terraform

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// This file writes values as HCL. A service's text stays text: nothing in it is ever interpolated.

// literalText writes a value on one line.
func literalText(v value.Value) string {
	var parts []string
	switch v.Kind() {
	case value.String:
		return quotedText(v.Text())
	case value.Bool, value.Number:
		return v.Text()
	case value.List:
		for _, item := range v.Items() {
			parts = append(parts, literalText(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case value.Object:
		for name, field := range v.Fields() {
			parts = append(parts, fieldText(name, field))
		}
		if parts == nil {
			return "{}"
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return "null"
}

// quotedText writes a string. Where the library's own escapes would be misread, as
// after a run of dollar signs, each opening brace is given by its number.
func quotedText(text string) string {
	quoted := string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes())
	if readsAs(quoted, text) {
		return quoted
	}
	plain := string(hclwrite.TokensForValue(cty.StringVal(strings.ReplaceAll(text, "{", "\x00{"))).Bytes())
	return strings.ReplaceAll(plain, `\u0000{`, `\u007b`)
}

func fieldText(name string, v value.Value) string {
	if !hclsyntax.ValidIdentifier(name) || name == "for" { // which would start a loop
		name = literalText(value.NewString(name))
	}
	return name + " = " + literalText(v)
}

// plainNumber is a number that HCL turns back into the same text.
var plainNumber = regexp.MustCompile(`^(0|[1-9][0-9]{0,14})$`)

// restyled writes a value in the style of the literal that it replaces.
func restyled(old *node, v value.Value) string {
	file := old.site.file
	text := string(file.Text[old.site.Start:old.site.End])
	indent := file.Indent(old.site.Start)
	switch {
	case old.plain().Kind() == value.Number && v.IsScalar() && plainNumber.MatchString(v.Text()):
		return v.Text()
	case strings.HasPrefix(text, "<<") && v.Kind() == value.String && file.Newline() == "\n":
		if heredoc, isPossible := heredocLike(text, v.Text()); isPossible {
			return heredoc
		}
	case old.kind != scalar && strings.Contains(text, "\n"):
		return onLines(v, commentsIn([]byte(text)), indent)
	case old.kind != scalar:
		return strings.Join(append(commentsIn([]byte(text)), literalText(v)), " ")
	}
	return literalText(v)
}

// onLines writes a list with an element to a line, after the comments that the old one had.
func onLines(v value.Value, comments []string, indent string) string {
	lines := slices.Clone(comments)
	if v.Kind() != value.List {
		if len(comments) == 0 {
			return literalText(v)
		}
		return indented("(\n"+strings.Join(append(lines, literalText(v)), "\n"), indent+"  ") + "\n" + indent + ")"
	}
	for _, item := range v.Items() {
		lines = append(lines, literalText(item)+",")
	}
	return indented(strings.Join(append([]string{"["}, lines...), "\n"), indent+"  ") + "\n" + indent + "]"
}

// heredocLike writes text between the markers of an old heredoc, if a heredoc can hold exactly that.
func heredocLike(old, text string) (heredoc string, isPossible bool) {
	oldLines := strings.Split(old, "\n")
	opening := oldLines[0]
	closing := oldLines[len(oldLines)-1]
	marker := strings.TrimSpace(closing)
	isOdd := func(r rune) bool { return !unicode.IsPrint(r) && r != '\n' && r != '\t' }
	if !strings.HasSuffix(text, "\n") || strings.ContainsFunc(text, isOdd) {
		return "", false
	}

	indent := ""
	if strings.HasPrefix(opening, "<<-") && len(oldLines) > 2 {
		indent = oldLines[1][:len(oldLines[1])-len(strings.TrimLeft(oldLines[1], " \t"))]
	}
	body := ""
	for line := range strings.Lines(strings.NewReplacer("${", "$${", "%{", "%%{").Replace(text)) {
		if strings.TrimSpace(line) == marker {
			return "", false
		}
		if strings.TrimSpace(line) != "" {
			body += indent
		}
		body += line
	}
	heredoc = opening + "\n" + body + closing
	return heredoc, readsAs(heredoc+"\n", text)
}

// readsAs asks the parser whether some code is exactly a text.
func readsAs(code, text string) bool {
	expr, diagnostics := hclsyntax.ParseExpression([]byte(code), "", hcl.InitialPos)
	return !diagnostics.HasErrors() && value.Equal(constantOf(expr), value.NewString(text))
}

// blocksText writes objects as blocks. It leaves out what the provider sets, and each
// zero that a sibling, if there is one, leaves out.
func blocksText(name string, objects []value.Value, schema *plan.Schema, sibling *node) string {
	var blocks []string
	for _, item := range objects {
		var arguments, nested []string
		for key, field := range item.Fields() {
			inner := schema.Field(key)
			isWritten := sibling != nil && sibling.fields[key] != nil
			hasObjects := field.Index(0).Kind() == value.Object
			switch {
			case field.IsEmpty() || (field.IsZero() && !isWritten) || inner.Facts().ReadOnly:
			case inner.Facts().Block || (inner == nil && hasObjects):
				nested = append(nested, blocksText(key, field.Elements(), inner, nil))
			default:
				arguments = append(arguments, fieldText(key, field))
			}
		}
		lines := slices.Concat([]string{name + " {"}, arguments, nested, []string{"}"})
		blocks = append(blocks, strings.Join(lines, "\n"))
	}
	return string(hclwrite.Format([]byte(strings.Join(blocks, "\n"))))
}
