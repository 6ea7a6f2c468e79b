package terraform

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/trueplan/trueplan/internal/engine/terraform/addr"
	"github.com/trueplan/trueplan/internal/engine/terraform/source"
	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/rules"
)

// UseSource takes a saved plan or a folder as evidence. The document must have
// been read with KeepAll. A source that belongs to another plan is an error;
// one that cannot be read is only a warning, and the JSON is judged alone.
func (d *Document) UseSource(path, name string, set *rules.Set) error {
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("cannot be opened: %w; check the path", errors.Unwrap(err))
	}

	var loaded *source.Source
	if info.IsDir() {
		loaded, err = d.loadFolder(path)
	} else {
		loaded, err = source.FromSavedPlan(path)
	}
	if err != nil {
		d.plan.Notify(plan.Warning,
			fmt.Sprintf("%s is of no use as a source: %v. The verdicts are those of the JSON alone.", name, err))
		return nil
	}

	if err := d.checkSource(loaded); err != nil {
		return OtherSourceError{err}
	}
	if loaded.Saved == nil {
		d.plan.Notify(plan.Info, "The source is a folder, which is weaker evidence than a saved plan: "+
			"an edit since the plan to a local, a function call or a dynamic block cannot be detected.")
	}

	loaded.FindFiles(loaded.Folders, d.plannedAt())
	d.source = loaded
	d.rules = set
	d.plan.Code = d.codeFrom(path)
	d.plan.Engine.SettleUnknown = settleByApplying
	return nil
}

// useFilesOf reads templates and other files from the folder in which the engine is known to run.
func (d *Document) useFilesOf(folder string) {
	if d.source != nil && folder != "" {
		d.source.FindFiles(source.Folders{Home: folder}, d.plannedAt())
	}
}

// plannedAt returns when the engine began to plan, or zero if the plan does not say.
func (d *Document) plannedAt() time.Time {
	planned, err := time.Parse(time.RFC3339, d.timestamp)
	if err != nil {
		return time.Time{}
	}
	return planned.Add(time.Second) // it is cut to whole seconds
}

// loadFolder reads the files that the plan's engine read.
func (d *Document) loadFolder(path string) (*source.Source, error) {
	folder := source.Folder{Path: path, Tofu: d.readsTofuFiles(), IDs: map[string]string{}}
	addIDs(folder.IDs, d.changed)
	if len(folder.IDs) == 0 { // as in a plan that only creates and reads
		addIDs(folder.IDs, d.unchanged)
	}
	return folder.Load()
}

// addIDs adds the managed objects that the state has at the same address.
func addIDs(ids map[string]string, instances []*instance) {
	for _, in := range instances {
		change := in.change
		id := change.Before.Get("id").Text()
		if id != "" && change.Deposed == "" && change.PreviousAddress == "" && !in.isData() {
			ids[change.Address] = id
		}
	}
}

// isByTerraform tells Terraform from 1.8 on by a section that OpenTofu does not write.
func (d *Document) isByTerraform() bool { return d.sections["applyable"] }

// readsTofuFiles reports whether the engine is OpenTofu 1.8 or later, where a .tofu file hides a .tf file.
func (d *Document) readsTofuFiles() bool {
	planned, err := version.NewVersion(d.engineVersion)
	if err != nil || d.isByTerraform() {
		return false
	}
	return planned.Core().GreaterThanOrEqual(version.Must(version.NewVersion("1.8")))
}

// sourceModule returns a module's source, or nil.
func (d *Document) sourceModule(path addr.Module) *source.Module {
	if d.source == nil {
		return nil
	}
	return d.source.Root.At(path)
}

// sourceBlock returns an instance's block, or nil if the source does not have all of it.
func (d *Document) sourceBlock(in *instance) *source.Block {
	if d.source == nil {
		return nil
	}
	return d.source.Root.ResourceAt(in.Address)
}

// sourceCall returns the block that calls a module, or nil.
func (d *Document) sourceCall(path addr.Module) *source.Block {
	last := len(path) - 1
	if last < 0 || d.sourceModule(path) == nil {
		return nil
	}
	return d.sourceModule(path[:last]).Calls[path[last].Name]
}

// dynamicBlocks returns the names of an instance's dynamic blocks, at any
// depth, or nil if the source does not say.
func (d *Document) dynamicBlocks(in *instance) map[string]bool {
	block := d.sourceBlock(in)
	if block == nil {
		return nil
	}
	names := map[string]bool{}
	var visit func(*hclsyntax.Body)
	visit = func(body *hclsyntax.Body) {
		for _, nested := range body.Blocks {
			if nested.Type == "dynamic" && len(nested.Labels) > 0 {
				names[nested.Labels[0]] = true
			}
			visit(nested.Body)
		}
	}
	visit(block.Body)
	return names
}
