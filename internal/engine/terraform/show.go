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
	"time"

	"github.com/trueplan/trueplan/internal/engine"
)

// EngineVariable names the program that shows a saved plan, if it is neither
// tofu nor terraform on the PATH.
const EngineVariable = "TRUEPLAN_TERRAFORM"

// Engine is a program that can read a saved plan, and the initialised folder in which it can.
type Engine struct {
	Program, Folder string
	// server stands in for some of its providers. It may be nil.
	server engine.SchemaServer
}

// command prepares a run that asks no questions, and does not check for a newer release.
func (e Engine) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, e.Program, args...)
	command.Dir = e.Folder
	command.Env = append(command.Environ(), "CHECKPOINT_DISABLE=1", "TF_INPUT=0")
	return command
}

// Show reads a saved plan by running `show -json`, and returns the engine that could. That needs the
// providers only for their schemas, so it is first tried with a server in their place, if serve is set.
func Show(ctx context.Context, path string, options Options, serve engine.ServeSchemas) (*Document, *Engine, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, nil, err
	}
	bare := Engine{Folder: initialisedFolder(path)}
	served := bare
	if serve != nil {
		if served.server, err = serve(ctx, path, bare.Folder); err != nil {
			return nil, nil, err
		}
	}

	if served.server != nil {
		document, used, err := served.showWithEach(ctx, path, options)
		served.server.Close()
		if err == nil && served.server.Sufficed() {
			return document, used, nil
		}
	}
	return bare.showWithEach(ctx, path, options)
}

// showWithEach tries each program on the PATH, since only the engine that made a plan can read it.
func (e Engine) showWithEach(ctx context.Context, path string, options Options) (*Document, *Engine, error) {
	programs := []string{"tofu", "terraform"}
	if chosen := os.Getenv(EngineVariable); chosen != "" {
		programs = []string{chosen}
	}

	var failures []string
	for _, program := range programs {
		e.Program = program
		document, err := e.show(ctx, path, options)
		switch {
		case err == nil:
			return document, &e, nil
		case ctx.Err() != nil:
			return nil, nil, ctx.Err()
		case !errors.Is(err, exec.ErrNotFound):
			failures = append(failures, fmt.Sprintf("`%s show -json` failed: %v", program, err))
		}
	}
	return nil, nil, showError(path, programs, failures)
}

// served returns the schema that the engine was served for a provider, or nil. It may be called on a nil Engine.
func (e *Engine) served(address string) engine.ProviderSchema {
	if e == nil || e.server == nil {
		return nil
	}
	return e.server.Provider(address)
}

// initialisedFolder returns where the plan was most likely made, since the engine needs that folder's providers.
func initialisedFolder(savedPlan string) string {
	folder := filepath.Dir(savedPlan)
	if _, err := os.Stat(filepath.Join(folder, ".terraform")); err != nil {
		return "."
	}
	return folder
}

// showError says why no program showed the plan. There are no failures if none is installed.
func showError(savedPlan string, programs, failures []string) error {
	if failures == nil {
		return fmt.Errorf("is a saved plan, which only its engine can read, and %s is not on the PATH; "+
			"install it, name it in %s, or pass the output of `show -json`",
			strings.Join(programs, " or "), EngineVariable)
	}

	advice := "run trueplan in the initialised folder where it was made"
	if isEncrypted(savedPlan) {
		advice = "it is encrypted, so run trueplan where it was made, with the same TF_ENCRYPTION, " +
			"and with each -var that its key needs given as TF_VAR_NAME"
	}
	return fmt.Errorf("is a saved plan that could not be shown; %s\n%s", advice, strings.Join(failures, "\n"))
}

// isEncrypted tells OpenTofu's envelope, which is JSON, from a plain saved plan, which is a zip file.
func isEncrypted(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	first := make([]byte, 1)
	_, err = file.Read(first)
	return err == nil && first[0] == '{'
}

// show runs `show -json`, and reads its output as it comes.
func (e Engine) show(ctx context.Context, path string, options Options) (*Document, error) {
	command := e.command(ctx, "show", "-json", "-no-color", path)
	if e.server != nil {
		command.Env = append(command.Env, e.server.Variable())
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

// schemaTimeout bounds a call that the report can do without.
// The engine reads the state for it, which may be remote.
const schemaTimeout = time.Minute

// schemas runs `providers schema -json`, and returns the wanted types by their provider's address.
func (e Engine) schemas(ctx context.Context, wants func(address, typeName string) bool) (map[string]Schemas, error) {
	ctx, cancel := context.WithTimeout(ctx, schemaTimeout)
	defer cancel()
	command := e.command(ctx, "providers", "schema", "-json")
	command.WaitDelay = time.Second // a provider may outlive the engine, and hold its output open
	output, err := command.Output()
	if err != nil {
		return nil, err
	}
	return ReadProviders(bytes.NewReader(output), wants)
}
