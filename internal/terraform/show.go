package terraform

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// EngineVariable names the program that shows a saved plan, if it is neither
// tofu nor terraform on the PATH.
const EngineVariable = "TRUEPLAN_TERRAFORM"

// Show reads a saved plan by running `show -json`. Only the engine that made a
// plan can read it, so each one on the PATH is tried.
func Show(ctx context.Context, path string, options Options) (*Document, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	programs := []string{"tofu", "terraform"}
	if chosen := os.Getenv(EngineVariable); chosen != "" {
		programs = []string{chosen}
	}
	var failures []string
	for _, program := range programs {
		document, err := show(ctx, program, path, options)
		switch {
		case err == nil:
			return document, nil
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case !errors.Is(err, exec.ErrNotFound):
			failures = append(failures, fmt.Sprintf("`%s show -json` failed: %v", program, err))
		}
	}
	if failures == nil {
		return nil, fmt.Errorf("is a saved plan, which only its engine can read, and %s is not on the PATH; "+
			"install it, name it in %s, or pass the output of `show -json`", strings.Join(programs, " or "), EngineVariable)
	}
	return nil, fmt.Errorf("is a saved plan that could not be shown; run trueplan in the initialised folder where it was made\n%s", strings.Join(failures, "\n"))
}

func show(ctx context.Context, program, path string, options Options) (*Document, error) {
	command := exec.CommandContext(ctx, program, "show", "-json", "-no-color", path)
	command.Env = append(os.Environ(), "CHECKPOINT_DISABLE=1")
	// The engine needs the providers of the folder where the plan was made.
	if _, err := os.Stat(filepath.Join(filepath.Dir(path), ".terraform")); err == nil {
		command.Dir = filepath.Dir(path)
	}
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	document, readErr := Read(output, options)
	_, _ = io.Copy(io.Discard, output) // so that the engine can end
	if err := command.Wait(); err != nil {
		_, complaint, _ := strings.Cut(complaints.String(), "Error:")
		return nil, fmt.Errorf("%.400s (%w)", strings.Join(strings.Fields(complaint), " "), err)
	}
	if readErr != nil {
		return nil, fmt.Errorf("its output %w", readErr)
	}
	return document, nil
}
