package predict

import (
	"crypto"
	"encoding/hex"
	"errors"
	"path"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/verdict"
)

// The engine reads a file again while it applies. A file gives a value only if it is the
// one that was planned (source.Files), and nothing in the apply may write it (file_writers.go).

// fileFunction gives a value for a file that was read. The operands are those after the file's name.
// The error is a phrase that follows that name.
type fileFunction func(w *walk, f *file, operands []cty.Value) (cty.Value, error)

// fileFunctionNamed returns a function that reads a file, or nil.
func fileFunctionNamed(name string) fileFunction {
	if name == "templatefile" {
		return (*walk).renderFile
	}
	return contentFunctions[name]
}

// contentFunctions need nothing but the file.
var contentFunctions = map[string]fileFunction{
	"file":             fileText,
	"fileexists":       func(*walk, *file, []cty.Value) (cty.Value, error) { return cty.True, nil },
	"filebase64":       encodedFile(base64Of),
	"filemd5":          fileDigest(crypto.MD5, hex.EncodeToString),
	"filesha1":         fileDigest(crypto.SHA1, hex.EncodeToString),
	"filesha256":       fileDigest(crypto.SHA256, hex.EncodeToString),
	"filesha512":       fileDigest(crypto.SHA512, hex.EncodeToString),
	"filebase64sha256": fileDigest(crypto.SHA256, base64Of),
	"filebase64sha512": fileDigest(crypto.SHA512, base64Of),
}

// file is a file beside the configuration, which is read once.
type file struct {
	name    string
	content []byte
	// err says why its content is of no use.
	err error
	// trace marks what is made from it.
	trace *trace
	// template is set once it is parsed as one.
	template hclsyntax.Expression
}

// callOnFile evaluates a function whose first argument names a file. A file that
// is of no use gives an unknown and never an error, since the apply may have it.
func (w *walk) callOnFile(name string, function fileFunction, arguments []cty.Value) cty.Value {
	if w.relyOn(name, arguments, Gives) == nil {
		return w.untrusted(name, arguments)
	}
	if arguments[0].HasMark(sensitive) {
		return w.unknownOrError(name + "() reads a file whose name is sensitive").WithMarks(deepOriginOf(arguments...))
	}

	f := w.file(unmarked(arguments[0]).AsString())
	result, err := cty.NilVal, f.err
	if err == nil {
		result, err = w.useFile(f, function, arguments[1:])
	}
	if err != nil {
		because := name + "() reads " + f.name + ", which " + err.Error()
		return w.unknownOrError(because).WithMarks(deepOriginOf(arguments...))
	}
	return w.bounded(result).Mark(f.trace).WithMarks(originOf(arguments...), secrecyOf(arguments), w.untested)
}

func (w *walk) useFile(f *file, function fileFunction, operands []cty.Value) (cty.Value, error) {
	if !w.spend(int64(len(f.content))) {
		return cty.NilVal, errors.New("is too large to evaluate")
	}
	return function(w, f, operands)
}

// file reads a file, unless the apply may write it first.
func (e *evaluator) file(name string) *file {
	name = path.Clean(name)
	if f := e.files[name]; f != nil {
		return f
	}
	f := &file{name: name, trace: e.newTrace(trace{basis: verdict.Structural, files: []string{name}})}
	e.files[name] = f

	read, err := e.Source.Files.Read(name)
	switch writer := e.writers().of(name); {
	case writer != "":
		f.err = errors.New(writer + " may write during the apply")
	case read.Doubt != "" && !e.TakesAnyFile:
		f.err = errors.New(read.Doubt)
		e.summary.FileInDoubt = true
	default:
		f.content, f.err = read.Content, err
	}
	return f
}

var errNotText = errors.New("is not UTF-8 text")

func fileText(_ *walk, f *file, _ []cty.Value) (cty.Value, error) {
	if !utf8.Valid(f.content) {
		return cty.NilVal, errNotText
	}
	return cty.StringVal(string(f.content)), nil
}

func encodedFile(encode func([]byte) string) fileFunction {
	return func(_ *walk, f *file, _ []cty.Value) (cty.Value, error) {
		return cty.StringVal(encode(f.content)), nil
	}
}

func fileDigest(algorithm crypto.Hash, encode func([]byte) string) fileFunction {
	return encodedFile(func(content []byte) string {
		hash := algorithm.New()
		_, _ = hash.Write(content) // a hash takes every write
		return encode(hash.Sum(nil))
	})
}

// renderFile is templatefile(). The template sees its variables, and no name of the module.
func (w *walk) renderFile(f *file, operands []cty.Value) (cty.Value, error) {
	if w.isInTemplate {
		return cty.NilVal, errors.New("is a template within a template, on which the engines differ")
	}
	if err := f.parse(); err != nil {
		return cty.NilVal, err
	}
	variables, err := w.templateVariables(f.template, operands[0])
	if err != nil {
		return cty.NilVal, err
	}

	w.isInTemplate = true
	defer func() { w.isInTemplate = false }()
	text, err := w.value(f.template, variables)
	switch {
	case err != nil:
		return cty.NilVal, errors.New("cannot be rendered with these variables")
	case text.IsKnown() && !Kind("string").has(text): // a lone interpolation keeps its type
		return cty.NilVal, errors.New("does not render as text")
	}
	return text, nil
}

func (f *file) parse() (err error) {
	if f.template != nil {
		return nil
	}
	if !utf8.Valid(f.content) {
		return errNotText
	}
	// The engine reads it as a string, which is normalized.
	f.template, err = source.ParseTemplate(f.name, []byte(cty.NormalizeString(string(f.content))))
	return err
}

// templateVariables binds the members of an object, if those are all that the template names.
func (w *walk) templateVariables(template hclsyntax.Expression, given cty.Value) (bindings, error) {
	variables := bindings{}
	for key, member := range w.entries(given) {
		name := unmarked(key).AsString()
		if !hclsyntax.ValidIdentifier(name) {
			return nil, errors.New("is given a variable whose name is not valid")
		}
		variables[name] = member
	}
	for _, reference := range template.Variables() {
		if !variables.has(reference.RootName()) {
			return nil, errors.New("uses a variable that it is not given")
		}
	}
	return variables, nil
}
