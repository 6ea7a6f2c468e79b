package tfproxy

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"

	"github.com/trueplan/trueplan/internal/process"
)

// workspace is the folder that the engine works in, after `init`.
type workspace struct {
	dir, dataDir string
	// files returns the configuration of every module, by path.
	files func() map[string][]byte
	// constraints returns the versions that the configuration allows, by provider type.
	constraints func() map[string]version.Constraints
}

func newWorkspace(dir string, env process.Env) *workspace {
	w := &workspace{dir: dir, dataDir: within(dir, cmp.Or(env.Get("TF_DATA_DIR"), ".terraform"))}
	w.files, w.constraints = sync.OnceValue(w.readFiles), sync.OnceValue(w.readConstraints)
	return w
}

// readJSON leaves into as it is if the engine has not written the file.
func (w *workspace) readJSON(name string, into any) {
	if text, err := os.ReadFile(filepath.Join(w.dataDir, name)); err == nil {
		_ = json.Unmarshal(text, into) // the engine reports a damaged one
	}
}

// mayRunRemotely reports whether the backend is one that can run the plan itself.
func (w *workspace) mayRunRemotely() bool {
	var state struct{ Backend struct{ Type string } }
	w.readJSON("terraform.tfstate", &state)
	return state.Backend.Type == "remote" || state.Backend.Type == "cloud"
}

func (w *workspace) readFiles() map[string][]byte {
	var manifest struct{ Modules []struct{ Dir string } }
	w.readJSON(filepath.Join("modules", "modules.json"), &manifest)
	folders := []string{w.dir}
	for _, module := range manifest.Modules {
		folders = append(folders, within(w.dir, module.Dir))
	}
	slices.Sort(folders)
	files := map[string][]byte{}
	for _, folder := range slices.Compact(folders) {
		entries, _ := os.ReadDir(folder) // the engine reports a missing module
		for _, entry := range entries {
			if ending := filepath.Ext(strings.TrimSuffix(entry.Name(), ".json")); ending == ".tf" || ending == ".tofu" {
				files[filepath.Join(folder, entry.Name())], _ = os.ReadFile(filepath.Join(folder, entry.Name()))
			}
		}
	}
	return files
}

// refersTo reports whether anything may use a resource of the type.
func (w *workspace) refersTo(typeName string) bool {
	for _, text := range w.files() {
		if bytes.Contains(text, []byte(typeName+".")) {
			return true
		}
	}
	return false
}

func (w *workspace) readConstraints() map[string]version.Constraints {
	found := map[string]version.Constraints{}
	for name, text := range w.files() {
		if !bytes.Contains(text, []byte("version")) || !bytes.Contains(text, []byte("provider")) {
			continue
		}
		var file *hcl.File
		if strings.HasSuffix(name, ".json") {
			file, _ = hcljson.Parse(text, name)
		} else {
			file, _ = hclsyntax.ParseConfig(text, name, hcl.InitialPos)
		}
		if file != nil && file.Body != nil {
			addConstraints(file.Body, found)
		}
	}
	return found
}

func addConstraints(body hcl.Body, found map[string]version.Constraints) {
	add := func(provider string, written cty.Value) {
		if parsed, err := version.NewConstraint(textOf(written)); err == nil {
			found[provider] = append(found[provider], parsed...)
		}
	}
	for _, block := range blocksOf(body, "provider", "name") {
		add(block.Labels[0], attributeOf(block.Body, "version"))
	}
	for _, settings := range blocksOf(body, "terraform") {
		for _, required := range blocksOf(settings.Body, "required_providers") {
			providers, _ := required.Body.JustAttributes()
			for name, provider := range providers {
				short, _ := provider.Expr.Value(nil)
				add(name, short)
				fields := map[string]cty.Value{"source": cty.StringVal(name)}
				pairs, _ := hcl.ExprMap(provider.Expr)
				for _, pair := range pairs {
					key, _ := pair.Key.Value(nil)
					fields[textOf(key)], _ = pair.Value.Value(nil)
				}
				add(strings.ToLower(path.Base(textOf(fields["source"]))), fields["version"])
			}
		}
	}
}

func blocksOf(body hcl.Body, kind string, labels ...string) hcl.Blocks {
	content, _, _ := body.PartialContent(&hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{{Type: kind, LabelNames: labels}}})
	return content.Blocks
}

// attributeOf returns an attribute's value, if that is a constant.
func attributeOf(body hcl.Body, name string) (constant cty.Value) {
	content, _, _ := body.PartialContent(&hcl.BodySchema{Attributes: []hcl.AttributeSchema{{Name: name}}})
	if attribute := content.Attributes[name]; attribute != nil {
		constant, _ = attribute.Expr.Value(nil)
	}
	return constant
}

func textOf(v cty.Value) string {
	if v.Type() != cty.String || !v.IsKnown() || v.IsNull() {
		return ""
	}
	return v.AsString()
}
