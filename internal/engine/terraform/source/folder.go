package source

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Folder says how to read a working tree.
type Folder struct {
	Path string
	// Tofu is set to read .tofu files, as OpenTofu does and Terraform does not.
	Tofu bool
	// IDs has the id of each resource that the plan changes, or else leaves alone, by address. A local
	// state is used only if it agrees.
	IDs map[string]string
}

// Load reads the root module and those that it calls. The error is a clause
// that names the cause.
func (f Folder) Load() (*Source, error) {
	dataDir := cmp.Or(os.Getenv("TF_DATA_DIR"), ".terraform")
	// Only remote modules need the manifest.
	manifest, _ := os.ReadFile(f.resolve(filepath.Join(dataDir, "modules", "modules.json")))
	installed := moduleDirs(manifest)

	read := map[string]files{}
	budget := int64(maxConfigurationBytes)
	root, err := loadRoot(func(key, parentDir, address string) (dir string, found files, err error) {
		switch {
		case key == "":
			dir = "."
		case IsLocal(address):
			dir = path.Join(parentDir, address)
		case installed[key] != "":
			dir = installed[key]
		default:
			return "", nil, fmt.Errorf("the module %.80q is not installed there", key)
		}
		if read[dir] == nil {
			read[dir], err = f.readFiles(dir, &budget)
		}
		return dir, read[dir], err
	})
	if err != nil {
		return nil, err
	}
	return &Source{Root: root, Results: f.localResults(), Folders: Folders{Home: f.Path}}, nil
}

// IsLocal tells a module's address that is a path, from one that is installed.
func IsLocal(address string) bool {
	return strings.HasPrefix(address, "./") || strings.HasPrefix(address, "../")
}

// resolve takes a relative name from the root module's folder.
func (f Folder) resolve(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.Path, name)
}

// readFiles reads the files of one module, and takes their size from the budget.
func (f Folder) readFiles(dir string, budget *int64) (files, error) {
	entries, err := os.ReadDir(f.resolve(dir))
	if err != nil {
		return nil, fmt.Errorf("the folder %s cannot be read", dir)
	}

	found := files{}
	for _, entry := range entries {
		name := entry.Name()
		isOnlyForTofu := !f.Tofu && strings.Contains(name, ".tofu")
		if !isConfiguration(name) || isOnlyForTofu {
			continue
		}
		fullName := filepath.Join(f.resolve(dir), name)
		info, err := os.Stat(fullName)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}

		*budget -= info.Size()
		if *budget < 0 {
			return nil, fmt.Errorf("its files are larger than trueplan allows, at %s", path.Join(dir, name))
		}
		if found[name], err = os.ReadFile(fullName); err != nil {
			return nil, fmt.Errorf("%s cannot be read", path.Join(dir, name))
		}
	}
	return withoutShadowed(found), nil
}

// localResults reads terraform.tfstate, if it is there and is the plan's.
func (f Folder) localResults() map[string]Result {
	if len(f.IDs) == 0 { // nothing would tie the state to the plan
		return nil
	}
	file, err := os.Open(f.resolve("terraform.tfstate"))
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()

	results, ids, err := readResults(file)
	if err != nil {
		return nil
	}
	for address, id := range f.IDs {
		if ids[address] != id {
			return nil
		}
	}
	return results
}
