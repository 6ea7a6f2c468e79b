package predict

import (
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// fileWriters are the changes that may write a file before the engine reads it again.
// It errs on the side of a write, which costs only a prediction.
type fileWriters struct {
	// anywhere is the address of a change that may write any file.
	anywhere string
	// byName has the addresses of the changes that name a file or a folder, by the last step of its path.
	byName map[string]string
}

var (
	// commandProviders run programs on the machine that applies.
	commandProviders = []string{"external", "shell", "exec", "script", "ansible", "packer"}
	// fileProviders write files there.
	fileProviders = []string{"local", "archive", "template"}
)

// writers finds the changes that may write files, once.
func (e *evaluator) writers() *fileWriters {
	if e.fileWriters != nil {
		return e.fileWriters
	}
	e.fileWriters = &fileWriters{anywhere: e.Invocation, byName: map[string]string{}}
	for _, address := range slices.Sorted(maps.Keys(e.Instances)) {
		if in := e.Instances[address]; in.Action != plan.NoOp {
			e.fileWriters.add(in)
		}
	}
	return e.fileWriters
}

func (f *fileWriters) add(in *Instance) {
	provisions := in.HasProvisioners && in.Action != plan.Update
	if provisions || slices.Contains(commandProviders, in.Type.Provider) {
		f.anywhere = in.Address
	}
	if in.Type.Name == "data.local_file" { // which only reads
		return
	}

	for _, side := range []value.Value{in.Before, in.After} {
		for attribute, v := range side.Fields() {
			if !mayNameFile(attribute) {
				continue
			}
			isAwaited := v.Kind() == value.Unknown && !v.Is(value.Unconfigured)
			if isAwaited && slices.Contains(fileProviders, in.Type.Provider) {
				f.anywhere = in.Address
			}
			if steps := stepsOfPath(v.Text()); len(steps) > 0 {
				f.byName[steps[len(steps)-1]] = in.Address
			}
		}
	}
}

// mayNameFile tells attributes such as filename, output_path and destination_dir.
func mayNameFile(attribute string) bool {
	last := attribute[strings.LastIndexByte(attribute, '_')+1:]
	return slices.Contains([]string{"file", "filename", "path", "dir", "directory"}, last)
}

// of returns the address of a change that may write the file or a folder above it, or "".
func (f *fileWriters) of(name string) string {
	for _, step := range append(stepsOfPath(name), ".") {
		if writer := f.byName[step]; writer != "" {
			return writer
		}
	}
	return f.anywhere
}

// stepsOfPath splits a path as any file system might, some of which ignore case.
func stepsOfPath(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == '/' || r == '\\' })
}
