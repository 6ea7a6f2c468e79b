package cli

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/deploy/cdk"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
	"github.com/trueplan/trueplan/internal/run/pulumi"
	"github.com/trueplan/trueplan/internal/run/terraform"
)

// runnable is an engine that `run` serves.
type runnable struct {
	// run runs it, and returns its exit status.
	run func(*cobra.Command, *run.Run) (int, error)
	// targetOf says what one of its commands is about, if that is started in a folder.
	targetOf func(process.Command, string) run.Target
	// isProxied is set if trueplan stands between it and its providers.
	isProxied bool
}

// runnables has the engines by their program's name. npx is one only where it starts the CDK.
var runnables = map[string]runnable{
	"tofu":      proxied(terraform.Run, terraform.TargetOf),
	"terraform": proxied(terraform.Run, terraform.TargetOf),
	"pulumi":    proxied(pulumi.Run, pulumi.TargetOf),
	"cdk":       {run: runCDK, targetOf: cdk.TargetOf},
	"npx":       {run: runCDK, targetOf: cdk.TargetOf},
}

func proxied(start func(*run.Run) (int, error), targetOf func(process.Command, string) run.Target) runnable {
	startAlone := func(_ *cobra.Command, r *run.Run) (int, error) { return start(r) }
	return runnable{run: startAlone, targetOf: targetOf, isProxied: true}
}

// engineOf tells the engine by its program's name. Any other program may start engines in turn.
func engineOf(args []string) (engine runnable, isEngine bool) {
	name := programName(args[0])
	engine, isEngine = runnables[name]
	return engine, isEngine && (name != "npx" || cdk.IsStartedByNpx(args[1:]))
}

// hasEngineName reports whether a shim can stand for a program.
func hasEngineName(program string) bool {
	_, isKnown := runnables[programName(program)]
	return isKnown
}

// checkPlatform refuses what takes sockets and links.
func checkPlatform(program string) error {
	if runtime.GOOS == "windows" {
		return fmt.Errorf("`run` cannot proxy %s on Windows; use WSL, or `trueplan explain`", programName(program))
	}
	return nil
}

// programName drops the folder, the ending and the version: bin/terraform_1.9.exe is terraform.
func programName(program string) string {
	name := strings.ToLower(filepath.Base(program))
	name = strings.TrimSuffix(name, ".exe")
	name = strings.TrimSuffix(name, ".cmd")
	return strings.TrimRight(name, "0123456789.-_v")
}
