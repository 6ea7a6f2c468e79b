package acceptance_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/internal/report"
	"github.com/trueplan/trueplan/internal/schematest"
)

const reportSchemaFile = root + "schemas/report.schema.json"

// reportSource is what the report's source says beyond its types.
type reportSource struct {
	comments map[string]string   // by PACKAGE.TYPE or PACKAGE.TYPE.FIELD
	words    map[string][]string // the constants of each type
}

func readReportSource(t *testing.T) reportSource {
	source := reportSource{map[string]string{}, map[string][]string{}}
	for _, folder := range []string{"report", "verdict", "plan"} {
		files, _ := filepath.Glob(root + "internal/" + folder + "/*.go")
		for _, name := range files {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
			must(t, err)
			source.add(t, file)
		}
	}
	return source
}

// add keeps a file's comments and string constants, under names such as verdict.Cause.
func (s reportSource) add(t *testing.T, file *ast.File) {
	sentence := func(comment *ast.CommentGroup) string { return strings.Join(strings.Fields(comment.Text()), " ") }
	prefix := file.Name.Name + "."
	var declaration *ast.GenDecl
	var owner string
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.GenDecl:
			declaration = node
		case *ast.TypeSpec:
			owner = prefix + node.Name.Name
			s.comments[owner] = sentence(declaration.Doc)
		case *ast.Field:
			if node.Tag != nil {
				s.comments[owner+"."+node.Names[0].Name] = sentence(node.Doc)
			}
		case *ast.ValueSpec:
			kind, isTyped := node.Type.(*ast.Ident)
			if !isTyped || declaration.Tok != token.CONST {
				continue
			}
			if literal, ok := node.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
				word, err := strconv.Unquote(literal.Value)
				must(t, err)
				s.words[prefix+kind.Name] = append(s.words[prefix+kind.Name], word)
			}
		}
	}
}

// schemaOf describes a type, and puts the named types that it uses into defs.
func (s reportSource) schemaOf(t reflect.Type, defs map[string]*schematest.Schema) *schematest.Schema {
	switch {
	case t == reflect.TypeFor[json.RawMessage]():
		return &schematest.Schema{}
	case t.Kind() == reflect.Pointer:
		return s.schemaOf(t.Elem(), defs)
	case t.Kind() == reflect.Slice:
		return &schematest.Schema{Type: "array", Items: s.schemaOf(t.Elem(), defs)}
	case t.Kind() == reflect.Map:
		return &schematest.Schema{Type: "object", AdditionalProperties: s.schemaOf(t.Elem(), defs)}
	case t.PkgPath() == "":
		return &schematest.Schema{Type: map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "boolean", reflect.Int: "integer"}[t.Kind()]}
	}
	named := &schematest.Schema{Type: "string", Description: s.comments[t.String()]}
	defs[t.Name()] = named
	switch {
	case t == reflect.TypeFor[trueplan.Verdict]():
		named.Enum = s.words[t.String()]
	case t.Kind() == reflect.String: // later releases add words
		named.Examples = s.words[t.String()]
	default:
		named.Type, named.Properties = "object", map[string]*schematest.Schema{}
		for field := range t.Fields() {
			name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
			named.Properties[name] = s.schemaOf(field.Type, defs)
			named.Properties[name].Description = s.comments[t.String()+"."+field.Name]
			if !strings.Contains(options, "omit") {
				named.Required = append(named.Required, name)
			}
		}
	}
	return &schematest.Schema{Ref: "#/$defs/" + t.Name()}
}

// The schema is made from the report's types and their comments.
func TestReportSchemaIsCurrent(t *testing.T) {
	defs := map[string]*schematest.Schema{}
	readReportSource(t).schemaOf(reflect.TypeFor[trueplan.Report](), defs)
	top := defs["Report"]
	delete(defs, "Report")
	top.Title = "trueplan's JSON report"
	top.Defs = defs
	top.Properties["format_version"].Const = report.FormatVersion
	schematest.Keep(t, reportSchemaFile, top, *update)
}

func TestReportsMeetTheSchema(t *testing.T) {
	validate := schematest.Validator(t, reportSchemaFile)
	stored := readFile(t, root+"testdata/report-v1.json")
	must(t, validate(stored))
	for _, c := range loadCases(t) {
		args := c.Args
		if c.ArgsWithSource != nil {
			args = c.ArgsWithSource
		}
		stdout, _, _ := run(t, append(c.paths(args, nil), "--format", "json")...)
		if err := validate([]byte(stdout)); err != nil {
			t.Errorf("%s: %v", c.name, err)
		}
	}
	for old, wrong := range map[string]string{`"format_version": 1`: `"format_version": 2`, `"verdict": "real"`: `"verdict": "fine"`, `"changes"`: `"edits"`} {
		if validate(bytes.Replace(stored, []byte(old), []byte(wrong), 1)) == nil {
			t.Errorf("the schema takes %s", wrong)
		}
	}
}
