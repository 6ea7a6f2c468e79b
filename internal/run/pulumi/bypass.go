package pulumi

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/value"
)

// bypasses names the providers that the engine reaches with no shim before
// them. It does so without a word.
func (o *overlay) bypasses(env process.Env, folder string) []string {
	var notes []string
	note := func(provider, why string) {
		notes = append(notes, fmt.Sprintf("Nothing of the provider %s can be cured: %s.", provider, why))
	}
	for attached := range strings.FieldsFuncSeq(env.Get("PULUMI_DEBUG_PROVIDERS"), func(r rune) bool { return r == ',' }) {
		name, _, _ := strings.Cut(attached, ":")
		note(name, "PULUMI_DEBUG_PROVIDERS attaches it")
	}
	for _, name := range localProviders(folder) {
		note(name, "the project file gives its path")
	}
	for _, dir := range filepath.SplitList(env.Get("PATH")) {
		programs, _ := filepath.Glob(filepath.Join(dir, programPrefix+"*"))
		for _, program := range programs {
			// Those named pulumi-LANGUAGE come with the CLI, and run the program's own dynamic providers.
			name := strings.TrimPrefix(filepath.Base(program), programPrefix)
			if isExecutable(program) && !strings.HasPrefix(name, "pulumi-") && !isOn(env, "PULUMI_IGNORE_AMBIENT_PLUGINS") {
				note(name, program+" is on the PATH")
			}
		}
	}
	written := o.written()
	for _, path := range written {
		// The engine marks each plugin that it starts.
		plugin, wasUsed := strings.CutSuffix(path, usedSuffix)
		name, isProvider := strings.CutPrefix(plugin, filepath.Join("plugins", "resource-"))
		if !wasUsed || !isProvider {
			continue
		}
		if programs, _ := filepath.Glob(filepath.Join(o.dir, plugin, programPrefix+"*")); len(programs) == 0 {
			note(name, "it is run from source")
		} else if slices.Contains(written, plugin) {
			notes = append(notes, fmt.Sprintf("Nothing of the provider %s was cured: it was installed during this run. It will be next time.", name))
		}
	}
	return notes
}

const usedSuffix = ".lastused"

// localProviders returns those that the nearest project file finds by a path.
func localProviders(folder string) (names []string) {
	for _, file := range []string{"Pulumi.yaml", "Pulumi.yml", "Pulumi.json"} {
		text, err := os.ReadFile(filepath.Join(folder, file))
		if err != nil {
			continue
		}
		documents, _ := value.YAML{}.Parse(text) // the engine reports a damaged one
		project := value.NewList(documents...).Index(0)
		for _, provider := range project.Get("plugins", "providers").Items() {
			names = append(names, provider.Get("name").Text())
		}
		for name, declared := range project.Get("packages").Fields() {
			if source := declared.Text() + declared.Get("source").Text(); strings.HasPrefix(source, ".") || filepath.IsAbs(source) {
				names = append(names, name)
			}
		}
		return names
	}
	if parent := filepath.Dir(folder); parent != folder {
		return localProviders(parent)
	}
	return nil
}
