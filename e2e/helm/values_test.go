// Package helm holds trueplan's reading of values files and settings to Helm's own, and its cures to a real release.
package helm

import (
	"encoding/base64"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/relation"
	"github.com/trueplan/trueplan/internal/value"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the generated values")
	rounds = flag.Int("rounds", 2, "how many times to run Helm in each test")
)

const perRound = 250

// Each text has a top-level key of its own, so that one run of Helm reads many.
func TestTrustedYAMLIsReadAsHelmReadsIt(t *testing.T) {
	w, g := newChart(t), generator{rand.New(rand.NewPCG(*seed, 0))}
	refused := 0
	for range *rounds {
		var args []string
		texts := map[string]string{}
		for len(texts) < perRound {
			key := fmt.Sprint("k", len(texts))
			text := g.document(key)
			if _, ok := relation.TrustedYAML(value.NewString(text)); !ok {
				refused++
				continue
			}
			texts[key] = text
			w.Write(key+".yaml", text)
			args = append(args, "--values", key+".yaml")
		}
		theirs := valuesOf(t, w, args...)
		for key, text := range texts {
			ours, _ := relation.TrustedYAML(value.NewString(text))
			if !relation.SameHelmValues(ours.Get(key), theirs.Get(key)) {
				t.Errorf("%q: Helm reads %s, and trueplan %s", text, theirs.Get(key).AppendJSON(nil), ours.Get(key).AppendJSON(nil))
			}
		}
	}
	t.Logf("%d texts were trusted, and %d refused", *rounds*perRound, refused)
}

func TestFilesAndSettingsMergeAsInHelm(t *testing.T) {
	w, g := newChart(t), generator{rand.New(rand.NewPCG(*seed, 1))}
	for range *rounds {
		files := make([]string, 3)
		var settings []relation.HelmSetting
		var args, asText []string
		for i := range perRound {
			for j := range files {
				files[j] += fmt.Sprintf("k%d: {m: %s, s: {a: 1}}\n", i, g.pick("1", "{a: 1}", "{b: [2]}", "{a: {c: 3}}", "{}", "[]"))
			}
			setting := relation.HelmSetting{
				Name: fmt.Sprintf("k%d.s.%s", i, g.pick("a", "b.c", `d\.e/f`, "1")), Value: g.word(), AsText: g.IntN(4) == 0,
			}
			if _, ok := relation.HelmValues(nil, []relation.HelmSetting{setting}); !ok {
				continue
			}
			settings = append(settings, setting)
			if setting.AsText {
				asText = append(asText, "--set-string", setting.Name+"="+setting.Value)
			} else {
				args = append(args, "--set", setting.Name+"="+setting.Value)
			}
		}
		for i, file := range files {
			w.Write(fmt.Sprint(i, ".yaml"), file)
			args = append(args, "--values", fmt.Sprint(i, ".yaml"))
		}
		ours, _ := relation.HelmValues(files, settings)
		theirs := valuesOf(t, w, append(args, asText...)...)
		for key := range value.UnionKeys(ours, theirs) {
			if !relation.SameHelmValues(ours.Get(key), theirs.Get(key)) {
				t.Errorf("Helm has %s, and trueplan %s", theirs.Get(key).AppendJSON(nil), ours.Get(key).AppendJSON(nil))
			}
		}
	}
}

// These pairs look alike, and are the reason for the subset.
func TestHelmTellsApartWhatIsNotTrusted(t *testing.T) {
	w := newChart(t)
	for _, pair := range [][2]string{
		{"a: &a {k: 5}\nb: {<<: *a, k: 1}\n", "a: &a {k: 5}\nb: {k: 1, <<: *a}\n"},
		{"a: {1.30: b}\n", "a: {'1.30': b}\n"},
		{"a: ! 12\n", "a: 12\n"},
	} {
		w.Write("first.yaml", pair[0])
		w.Write("second.yaml", pair[1])
		if value.Equal(valuesOf(t, w, "--values", "first.yaml"), valuesOf(t, w, "--values", "second.yaml")) {
			t.Errorf("Helm reads %q as %q", pair[0], pair[1])
		}
		if _, _, ok := relation.Each(relation.TrustedYAML)(value.NewString(pair[0]), value.NewString(pair[1])); ok {
			t.Errorf("%q and %q are trusted", pair[0], pair[1])
		}
	}
}

// newChart returns a workspace with a chart that prints its values.
func newChart(t *testing.T) *lab.Workspace {
	t.Helper()
	w := lab.NewWorkspace(t)
	w.Write("echo/Chart.yaml", "apiVersion: v2\nname: echo\nversion: 1.0.0\n")
	w.Write("echo/templates/values.yaml", "given: {{ mustToJson .Values | b64enc }}\n")
	return w
}

func valuesOf(t *testing.T, w *lab.Workspace, args ...string) value.Value {
	t.Helper()
	rendered := w.Helm(append([]string{"template", "./echo"}, args...)...).Exits(0).Stdout
	found := regexp.MustCompile(`given: (\S+)`).FindStringSubmatch(rendered)
	if found == nil {
		t.Fatalf("the chart printed no values:\n%s", rendered)
	}
	text, err := base64.StdEncoding.DecodeString(found[1])
	lab.Must(t, err)
	values, err := value.ParseJSON(text)
	lab.Must(t, err)
	return values
}
