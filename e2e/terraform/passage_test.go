package terraform

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/run/relay"
)

// tapped runs the engine under trueplan with a tap on the engine's side of the
// proxy, and returns the calls about resources that the two ends saw.
func (w acme) tapped(flag string, args ...string) (engineSaw, providerSaw []string) {
	t := w.T
	w.cloud.Take("messages")
	w.Script("tap/tofu", `[ $1 = state ] && exit; echo "$TF_REATTACH_PROVIDERS" >part; mv part reattach; while [ -e reattach ]; do sleep 0.1; done`)
	wait := w.Start(w.Through([]string{flag}, "tap/tofu", args...))
	lab.Await(t, "the proxy", func() bool { _, err := os.Stat(w.Path("reattach")); return err == nil })
	reattach := lab.Read(t, w.Path("reattach"))
	var entries map[string]struct{ Addr struct{ String string } }
	lab.Must(t, json.Unmarshal([]byte(reattach), &entries))
	socket := entries["example.com/test/acme"].Addr.String
	if folder, err := os.Stat(filepath.Dir(socket)); err != nil || folder.Mode().Perm() != 0o700 {
		t.Errorf("the socket's folder is not private: %v, %v", folder, err)
	}
	onward, err := grpc.NewClient("unix://"+socket, grpc.WithTransportCredentials(insecure.NewCredentials()))
	lab.Must(t, err)
	var mu sync.Mutex
	tap := relay.NewServer(func(method string, stream grpc.ServerStream) error {
		if !strings.Contains(path.Base(method), "Resource") {
			return relay.Forward(stream, onward, method)
		}
		return relay.Answer(stream, func(request relay.Message) (relay.Message, error) {
			answer, err := relay.Caller(stream.Context(), onward, method)(request)
			mu.Lock()
			defer mu.Unlock()
			engineSaw = append(engineSaw, fmt.Sprintf("%s %x %x", path.Base(method), sha256.Sum256(request), sha256.Sum256(answer)))
			return answer, err
		})
	})
	listener, err := net.Listen("unix", socket+"t")
	lab.Must(t, err)
	go func() { _ = tap.Serve(listener) }()
	engine := w.Command(w.Program, args...)
	engine.Env = append(slices.Clone(w.Env), "TF_REATTACH_PROVIDERS="+strings.Replace(reattach, socket, socket+"t", 1))
	w.Start(engine)().Exits(0)
	tap.Stop()
	lab.Must(t, onward.Close())
	lab.Must(t, os.Remove(w.Path("reattach")))
	wait().Exits(0)
	slices.Sort(engineSaw)
	return engineSaw, slices.DeleteFunc(w.cloud.Take("messages"), func(line string) bool { return !strings.Contains(line, "Resource") })
}

func TestNoCureChangesNoMessage(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", service+thing("quiet", `tier = "gold"`)+thing("disk", `zone = "west"`)).withRules()
	if engine, provider := w.tapped("--no-cure=false", "plan"); slices.Equal(engine, provider) {
		t.Error("the tap does not notice a cure")
	}
	w.edit("first", "second")
	if engine, provider := w.tapped("--no-cure", "apply", "-auto-approve"); !slices.Equal(engine, provider) || len(engine) < 20 {
		t.Errorf("the engine saw\n%s\nand the provider\n%s", strings.Join(engine, "\n"), strings.Join(provider, "\n"))
	}
	w.Cured("--no-cure", "--", "plan", "-detailed-exitcode").Exits(2).Says("acme_thing.quiet: would be cured")
}

func TestEachAliasKeepsItsConfiguration(t *testing.T) {
	onBothEngines(t, func(t *testing.T, engine string) {
		w := newAcme(t, engine, "")
		var configuration string
		for _, region := range []string{"east", "west", "north"} {
			configuration += fmt.Sprintf("provider \"acme\" {\n alias = %[1]q\n region = %[1]q\n}\n", region) + thing(region, "provider = acme."+region)
		}
		w.Write("main.tf", configuration)
		w.Cured("apply", "-auto-approve").Exits(0)
		for _, region := range []string{"east", "west", "north"} {
			if got := w.cloud.Object(region)["Region"]; got != region {
				t.Errorf("%s landed in %v", region, got)
			}
		}
	})
}

func TestSurroundingsAreHonoured(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("db", `tier = "gold"`)).withRules()
	with := func(env ...string) *lab.Terraform {
		return &lab.Terraform{Workspace: &lab.Workspace{T: t, Dir: w.Dir, Env: slices.Concat(w.Env, env)}, Program: w.Program}
	}
	for line := range strings.Lines(w.Cured("plan", "-json").Exits(0).Says("1 cure").Stdout) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
	if cured, bare := w.Cured("version"), w.Bare("version"); cured.Stdout != bare.Stdout || cured.Stderr != "" {
		t.Errorf("another subcommand did not pass through: %+v", cured)
	}
	with("TF_LOG_PROVIDER=trace").Cured("plan").Exits(0).Says("tf_rpc=PlanResourceChange")

	w.Write("dev.tfrc", fmt.Sprintf("provider_installation {\n dev_overrides {\n %q = %q\n }\n}\n",
		"example.com/test/acme", filepath.Dir(w.installedProvider())))
	with("TF_CLI_CONFIG_FILE="+w.Path("dev.tfrc")).Cured("plan").Exits(0).Says("1 to change", "you have overridden it")

	lab.Must(t, os.Rename(w.Path(".terraform"), w.Path("data")))
	outside := with("TF_DATA_DIR=data", "TF_CLI_ARGS=", "TF_CLI_ARGS_plan=-no-color -out saved")
	outside.Dir = t.TempDir()
	outside.Cured("--rules", w.Path(".trueplan.yaml"), "--", "-chdir="+w.Dir, "plan").Exits(0).Says("No changes", "acme_thing.db: no change")
	lab.Read(t, w.Path("saved.trueplan"))
}

func (w acme) installedProvider() string {
	found, _ := filepath.Glob(w.Path(".terraform/providers/example.com/test/acme/1.0.0/*/*"))
	return found[0]
}

func TestOnlyALockedProviderIsStarted(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("db", `tier = "gold"`)).withRules()
	w.Edit("providers.tf", `acme" }`, `acme", version = "> 1.0.0" }`)
	w.Cured("plan").Exits(1).Says("Inconsistent dependency lock file", "not one that the configuration allows")
	w.Write("providers.tf", useAcme)

	program := w.installedProvider()
	lab.Must(t, os.Remove(program))
	lab.Must(t, os.WriteFile(program, []byte("#!/bin/sh\ntouch "+w.Path("started")+"\n"), 0o755))
	w.Cured("plan").Exits(1).Says("matches no h1 checksum", "does not match any of the checksums")
	if _, err := os.Stat(w.Path("started")); err == nil {
		t.Error("a provider that does not match the lock file was started")
	}
}

func TestRemoteExecutionIsNamed(t *testing.T) {
	t.Parallel()
	w := newAcme(t, "tofu", thing("db"))
	w.Write(".terraform/terraform.tfstate", `{"backend": {"type": "cloud"}}`)
	w.Script("remote/tofu", "exit 2") // like a remote run, it calls no provider
	w.Trueplan("run", "--", "remote/tofu", "plan").Exits(2).Says("the run was remote")
}
