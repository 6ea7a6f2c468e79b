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

// bypassNotes names the providers that the engine reaches with no shim. It does so without a word.
func (o *overlay) bypassNotes(env process.Env, folder string) []string {
	var notes []string
	isComma := func(r rune) bool { return r == ',' }
	for attached := range strings.FieldsFuncSeq(env.Get("PULUMI_DEBUG_PROVIDERS"), isComma) {
		name, _, _ := strings.Cut(attached, ":")
		notes = append(notes, bypassNote(name, "PULUMI_DEBUG_PROVIDERS attaches it"))
	}
	for _, name := range localProviders(folder) {
		notes = append(notes, bypassNote(name, "the project file gives its path"))
	}
	return slices.Concat(notes, notesOnPath(env), o.notesOnUsedPlugins())
}

func bypassNote(provider, why string) string {
	return fmt.Sprintf("Nothing of the provider %s can be cured: %s.", provider, why)
}

// notesOnPath names the providers on the PATH, which the engine prefers to those in its home.
func notesOnPath(env process.Env) []string {
	if isOn(env, "PULUMI_IGNORE_AMBIENT_PLUGINS") {
		return nil
	}

	var notes []string
	for _, dir := range filepath.SplitList(env.Get("PATH")) {
		programs, _ := filepath.Glob(filepath.Join(dir, programPrefix+"*"))
		for _, program := range programs {
			name := strings.TrimPrefix(filepath.Base(program), programPrefix)
			// Those named pulumi-LANGUAGE come with the CLI, and run the program's own dynamic providers.
			comesWithCLI := strings.HasPrefix(name, "pulumi-")
			if isExecutable(program) && !comesWithCLI {
				notes = append(notes, bypassNote(name, program+" is on the PATH"))
			}
		}
	}
	return notes
}

// notesOnUsedPlugins names the plugins that the engine started, and that had no link to a shim.
func (o *overlay) notesOnUsedPlugins() []string {
	const newlyInstalled = "Nothing of the provider %s was cured: " +
		"it was installed during this run. It will be next time."
	var notes []string
	written := o.written()
	for _, path := range written {
		plugin, wasUsed := strings.CutSuffix(path, usedSuffix)
		name, isProvider := strings.CutPrefix(plugin, filepath.Join(pluginsFolder, "resource-"))
		if !wasUsed || !isProvider {
			continue
		}

		programs, _ := filepath.Glob(filepath.Join(o.dir, plugin, programPrefix+"*"))
		if len(programs) == 0 {
			notes = append(notes, bypassNote(name, "it is run from source"))
		} else if slices.Contains(written, plugin) {
			notes = append(notes, fmt.Sprintf(newlyInstalled, name))
		}
	}
	return notes
}

// localProviders returns those that the nearest project file finds by a path.
func localProviders(folder string) []string {
	project := nearestProject(folder)
	var names []string
	for _, provider := range project.Get("plugins", "providers").Items() {
		names = append(names, provider.Get("name").Text())
	}
	for name, declared := range project.Get("packages").Fields() {
		source := declared.Text() + declared.Get("source").Text() // it is written in one way or the other
		if strings.HasPrefix(source, ".") || filepath.IsAbs(source) {
			names = append(names, name)
		}
	}
	return names
}

// nearestProject reads the project file in a folder or above it. It returns nothing if there is none.
func nearestProject(folder string) value.Value {
	for _, name := range []string{"Pulumi.yaml", "Pulumi.yml", "Pulumi.json"} {
		if text, err := os.ReadFile(filepath.Join(folder, name)); err == nil {
			documents, _ := value.YAML{}.Parse(text) // the engine reports a damaged one
			return value.NewList(documents...).Index(0)
		}
	}
	if parent := filepath.Dir(folder); parent != folder {
		return nearestProject(parent)
	}
	return value.Value{}
}
