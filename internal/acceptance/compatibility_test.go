package acceptance_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"go.yaml.in/yaml/v3"

	"github.com/trueplan/trueplan/internal/cli"
	"github.com/trueplan/trueplan/internal/schematest"
)

const promisesFile = root + "testdata/promises.txt"

// promises are what users may rely on, one a line. Each is worded so that a
// compatible change only adds lines.
type promises []string

func (p *promises) add(format string, args ...any) { *p = append(*p, fmt.Sprintf(format, args...)) }

func TestCompatibility(t *testing.T) {
	var now promises
	now.addGoAPI(t)
	now.addCommand(cli.Command(io.Discard))
	now.addSchemas(t)
	now.addSamples(t)
	now.addAction(t)
	slices.Sort(now)
	kept := strings.Split(strings.TrimSpace(string(readFile(t, promisesFile))), "\n")
	complain := t.Errorf
	if *update {
		complain = t.Logf
		must(t, os.WriteFile(promisesFile, []byte(strings.Join(now, "\n")+"\n"), 0o644))
	}
	if broken := lacking(now, kept); broken != "" {
		complain("these promises are broken; restore them, since only what no release has had may go:\n%s", broken)
	}
	if added := lacking(kept, now); added != "" {
		complain("these promises are new; if they are to hold for ever, run `go test ./internal/acceptance -run Compatibility -update`:\n%s", added)
	}
}

func lacking(list, wanted []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(wanted), func(line string) bool { return slices.Contains(list, line) }), "\n")
}

// publicPackage returns the types of the Go API, as the compiler exports them.
func publicPackage(t *testing.T) *types.Package {
	const path = "github.com/trueplan/trueplan"
	openExport := func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	}
	public, err := importer.ForCompiler(token.NewFileSet(), "gc", openExport).Import(path)
	must(t, err)
	return public
}

// addGoAPI looks through aliases, since the report's types live in an internal package.
func (p *promises) addGoAPI(t *testing.T) {
	public := publicPackage(t)
	name := func(typ types.Type) string {
		return types.TypeString(typ, func(in *types.Package) string {
			if strings.HasPrefix(in.Path(), public.Path()) {
				return ""
			}
			return in.Path()
		})
	}
	for _, identifier := range public.Scope().Names() {
		if object := public.Scope().Lookup(identifier); object.Exported() {
			p.addObject(object, name)
		}
	}
}

func (p *promises) addObject(object types.Object, name func(types.Type) string) {
	typ := types.Unalias(object.Type())
	if constant, is := object.(*types.Const); is {
		p.add("go const %s %s = %s", object.Name(), name(typ), constant.Val())
		return
	}
	if _, isType := object.(*types.TypeName); !isType {
		p.add("go %s %s", object.Name(), name(typ))
		return
	}
	if types.Comparable(typ) {
		p.add("go type %s is comparable", object.Name())
	}
	for method := range types.NewMethodSet(types.NewPointer(typ)).Methods() {
		if method.Obj().Exported() {
			p.add("go method %s.%s %s", object.Name(), method.Obj().Name(), name(method.Type()))
		}
	}
	record, isStruct := typ.Underlying().(*types.Struct)
	if !isStruct {
		p.add("go type %s %s", object.Name(), name(typ.Underlying()))
		return
	}
	p.add("go type %s struct", object.Name())
	for field := range record.Fields() {
		if field.Exported() {
			p.add("go field %s.%s %s", object.Name(), field.Name(), name(field.Type()))
		}
	}
}

func (p *promises) addCommand(command *cobra.Command) {
	if command.Hidden {
		return
	}
	p.add("command %s", command.CommandPath())
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		p.add("command %s --%s %s, by default %q", command.CommandPath(), flag.Name, flag.Value.Type(), flag.DefValue)
		if flag.Shorthand != "" {
			p.add("command %s -%s is --%s", command.CommandPath(), flag.Shorthand, flag.Name)
		}
		if complete, has := command.GetFlagCompletionFunc(flag.Name); has {
			choices, _ := complete(command, nil, "")
			for _, choice := range choices {
				p.add("command %s --%s takes %s", command.CommandPath(), flag.Name, choice)
			}
		}
	})
	for _, below := range command.Commands() {
		p.addCommand(below)
	}
}

func (p *promises) addSchemas(t *testing.T) {
	files, _ := filepath.Glob(root + "schemas/*.json")
	for _, file := range files {
		var schema schematest.Schema
		must(t, json.Unmarshal(readFile(t, file), &schema))
		p.addSchema("format "+strings.TrimSuffix(filepath.Base(file), ".schema.json"), &schema)
	}
}

// addSchema puts what is required on one line: more would refuse old files,
// and less would fail their readers.
func (p *promises) addSchema(path string, s *schematest.Schema) {
	if kind := s.Type + strings.TrimPrefix(s.Ref, "#/$defs/"); kind != "" || s.AnyOf == nil && s.Enum == nil && s.Const == nil {
		p.add("%s", strings.TrimSpace(path+" "+kind))
	}
	if s.Properties != nil {
		p.add("%s requires %v", path, slices.Sorted(slices.Values(s.Required)))
	}
	if s.Const != nil {
		p.add("%s may be %#v", path, s.Const)
	}
	for _, word := range slices.Concat(s.Enum, s.Examples) {
		p.add("%s may be %q", path, word)
	}
	for key, below := range s.Properties {
		p.addSchema(path+"."+key, below)
	}
	for name, below := range s.Defs {
		p.addSchema(path+":"+name, below)
	}
	for _, choice := range s.AnyOf {
		p.addSchema(path, choice)
	}
	for _, condition := range s.AllOf {
		for _, chosen := range condition.If.Properties {
			p.addSchema(fmt.Sprintf("%s(%v)", path, chosen.Const), condition.Then)
		}
	}
	if s.Items != nil {
		p.addSchema(path+"[]", s.Items)
	}
}

// addSamples pins the sample of each stored format, which a test beside it
// opens, so that no sample is edited to make that test pass.
func (p *promises) addSamples(t *testing.T) {
	isSample := regexp.MustCompile(`(^|/)testdata/([\w-]*-v|version)\d+[./]`)
	must(t, fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), ".") && !isSample.MatchString(path) {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() && isSample.MatchString(path) {
			p.add("sample %s %.8x", path, sha256.Sum256(readFile(t, root+path)))
		}
		return err
	}))
}

func (p *promises) addAction(t *testing.T) {
	var action struct {
		Inputs, Outputs map[string]struct{ Default *string }
	}
	must(t, yaml.Unmarshal(readFile(t, root+"action.yml"), &action))
	for name, input := range action.Inputs {
		if p.add("action input %s", name); input.Default != nil {
			p.add("action input %s, by default %q", name, *input.Default)
		}
	}
	for name := range action.Outputs {
		p.add("action output %s", name)
	}
}

func TestEachCommandHasAnExample(t *testing.T) {
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		if !command.Hidden && !command.HasSubCommands() && !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("the help of %s has no example", command.CommandPath())
		}
		for _, below := range command.Commands() {
			check(below)
		}
	}
	check(cli.Command(io.Discard))
}
