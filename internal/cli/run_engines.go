package cli

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/pulumi"
	"github.com/trueplan/trueplan/internal/run/terraform"
)

// engineFunc runs an engine, and returns its exit status.
type engineFunc func(*run.Run) (int, error)

// proxies has the engines whose providers trueplan can proxy, by their program's name.
var proxies = map[string]engineFunc{
	"tofu":      terraform.Run,
	"terraform": terraform.Run,
	"pulumi":    pulumi.Run,
}

// engineOf tells the engine by its program's name.
func engineOf(command *cobra.Command, program string) (engineFunc, error) {
	name := programName(program)
	switch {
	case name == "cdk" || name == "npx":
		return func(r *run.Run) (int, error) { return runCDK(command, r) }, nil
	case proxies[name] == nil:
		return nil, fmt.Errorf("%s is not an engine that `run` knows; "+
			"after --, name tofu, terraform, pulumi or cdk", program)
	case runtime.GOOS == "windows":
		return nil, fmt.Errorf("`run` cannot proxy %s on Windows; use WSL, or `trueplan explain`", name)
	}
	return proxies[name], nil
}

// programName drops the folder, the ending and the version: bin/terraform_1.9.exe is terraform.
func programName(program string) string {
	name := strings.ToLower(filepath.Base(program))
	name = strings.TrimSuffix(name, ".exe")
	name = strings.TrimSuffix(name, ".cmd")
	return strings.TrimRight(name, "0123456789.-_v")
}
