package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/engine/terraform"
)

// licence is the only one under which a schema is shipped.
const licence = "MPL-2.0"

func packageOf(provider string) string {
	if provider == builtIn {
		return "opentofu"
	}
	return "terraform-provider-" + provider
}

// ask installs one release of a provider, and returns its schema.
func ask(provider, version string) (terraform.Schemas, error) {
	engines, err := install()
	if err != nil {
		return nil, err
	}
	prefix, configuration := engines, `resource "terraform_data" "any" {}`
	if provider != builtIn {
		if prefix, err = install(packageOf(provider) + "=" + version); err != nil {
			return nil, err
		}
		if configuration, err = requirement(prefix, provider); err != nil {
			return nil, err
		}
	}
	if err := checkLicence(prefix, packageOf(provider)+"-"+version); err != nil {
		return nil, err
	}
	output, err := schemaOf(configuration, filepath.Join(engines, "bin", "tofu"), filepath.Join(prefix, "plugins"))
	if err != nil {
		return nil, err
	}
	all, err := terraform.ReadProviders(bytes.NewReader(output), func(string, string) bool { return true })
	for address, types := range all {
		if strings.HasSuffix(address, "/"+provider) {
			return types, nil
		}
	}
	return nil, fmt.Errorf("the engine gave no schema: %w", err)
}

func install(packages ...string) (prefix string, err error) {
	output, err := run(".", "tools/engines", packages...)
	return strings.TrimSpace(string(output)), err
}

// requirement returns a configuration that needs the provider, at the address under which it was installed.
func requirement(prefix, provider string) (string, error) {
	plugins := filepath.Join(prefix, "plugins")
	found, _ := filepath.Glob(filepath.Join(plugins, "*", "*", provider))
	if len(found) == 0 {
		return "", fmt.Errorf("%s has no such provider", plugins)
	}
	address, err := filepath.Rel(plugins, found[0])
	return fmt.Sprintf("terraform {\n required_providers {\n %s = { source = %q }\n }\n}\n", provider, address), err
}

func checkLicence(prefix, release string) error {
	records, _ := filepath.Glob(filepath.Join(prefix, "conda-meta", release+"-*.json"))
	if len(records) != 1 {
		return fmt.Errorf("%s is not installed in %s", release, prefix)
	}
	text, err := os.ReadFile(records[0])
	if err != nil {
		return err
	}
	var record struct{ License string }
	if err := json.Unmarshal(text, &record); err != nil {
		return err
	}
	if record.License != licence {
		return fmt.Errorf("%s is under %q, not %s", release, record.License, licence)
	}
	return nil
}

func schemaOf(configuration, tofu, plugins string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "providerfacts")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := os.WriteFile(filepath.Join(folder, "main.tf"), []byte(configuration), 0o600); err != nil {
		return nil, err
	}
	if _, err := run(folder, tofu, "init", "-plugin-dir", plugins); err != nil {
		return nil, err
	}
	return run(folder, tofu, "providers", "schema", "-json")
}

func run(folder, program string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = folder, &complaints
	command.Env = append(os.Environ(), "CHECKPOINT_DISABLE=1")
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, &complaints)
	}
	return output, nil
}
