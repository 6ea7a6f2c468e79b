package schemaserver

import (
	"cmp"
	"context"
	"os/exec"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/process"
)

// finder gets descriptions from the cache, or from the providers that are installed in a folder.
type finder struct {
	folder string
	env    process.Env
	cache  terraform.SchemaCache
}

// find returns the description of a provider in a saved plan's lock file, or nil to leave it to the engine.
//
// The engine runs only a package that has one of the lock's h1 checksums. Where there are several,
// as for several platforms, the package that is installed tells which is meant.
func (f finder) find(ctx context.Context, locked terraform.Locked) *description {
	builds := buildsOf(locked)
	if len(builds) == 0 || terraform.IsOverridden(locked.Address, f.env) {
		return nil
	}
	cached := map[build]*description{}
	for _, b := range builds {
		if d := load(f.cache, b); d != nil {
			cached[b] = d
		}
	}
	if only := cached[builds[0]]; only != nil && len(builds) == 1 {
		return only
	}

	installed, program := f.installed(locked)
	switch {
	case !slices.Contains(builds, installed):
		return theOnlyOne(cached)
	case cached[installed] != nil:
		return cached[installed]
	}
	return f.ask(ctx, installed, program)
}

// buildsOf returns the packages that a lock allows. Its other checksums are of archives.
func buildsOf(locked terraform.Locked) []build {
	var builds []build
	for _, checksum := range locked.Hashes {
		if strings.HasPrefix(checksum, "h1:") {
			builds = append(builds, build{Address: locked.Address, Version: locked.Version, Checksum: checksum})
		}
	}
	return builds
}

func theOnlyOne(cached map[build]*description) *description {
	for _, d := range cached {
		if len(cached) == 1 {
			return d
		}
	}
	return nil
}

// installed returns the build of that version which is in the folder, and its program, or nothing.
func (f finder) installed(locked terraform.Locked) (_ build, program string) {
	dataDir := process.Within(f.folder, cmp.Or(f.env.Get("TF_DATA_DIR"), ".terraform"))
	unpacked, isInstalled := locked.InstalledIn(dataDir)
	if !isInstalled {
		return build{}, ""
	}
	program, err := unpacked.Program()
	if err != nil {
		return build{}, ""
	}
	checksum, err := unpacked.Checksum()
	if err != nil {
		return build{}, ""
	}
	return build{Address: locked.Address, Version: locked.Version, Checksum: checksum}, program
}

// ask has a build describe itself, and caches that. It runs only a program that the engine would
// run too: the folder's own lock file must allow it, whatever the plan says.
func (f finder) ask(ctx context.Context, b build, program string) *description {
	allows := func(locked terraform.Locked) bool { return slices.Contains(buildsOf(locked), b) }
	if !slices.ContainsFunc(terraform.LockedIn(f.folder), allows) {
		return nil
	}

	command := exec.CommandContext(ctx, program)
	command.Dir = f.folder
	command.Env = f.env
	process.Attach(command)
	d, err := describe(ctx, b, command)
	if err != nil {
		return nil // the engine will say what is wrong with it
	}
	d.store(f.cache)
	return d
}
