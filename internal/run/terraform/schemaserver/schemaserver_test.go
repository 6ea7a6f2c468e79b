package schemaserver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/trueplan/trueplan/internal/engine/terraform"
	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run/relay"
	"github.com/trueplan/trueplan/internal/run/terraform/protocol"
)

const acme = "example.com/test/acme"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// describedAs returns a description of a build of version 1.0.0, whose answer is given in JSON.
func describedAs(t *testing.T, checksum, answer string) *description {
	const version = protocol.Version(6)
	message := version.New("GetProviderSchema.Response")
	must(t, protojson.Unmarshal([]byte(answer), message.Proto()))
	return &description{
		Build:    build{Address: acme, Version: "1.0.0", Checksum: checksum},
		Protocol: version,
		Answers:  map[string]relay.Message{version.SchemaMethod(): message.Encode()},
	}
}

const twoTypes = `{"resource_schemas": {"acme_thing": {"block": {}}, "acme_other": {"block": {}}}}`

// scene is a folder and a cache, with the lock of a plan.
type scene struct {
	finder
	t      *testing.T
	locked terraform.Locked
}

func newScene(t *testing.T) *scene {
	f := finder{folder: t.TempDir(), env: process.Env{"HOME=" + t.TempDir()}, cache: terraform.SchemaCache(t.TempDir())}
	return &scene{f, t, terraform.Locked{Address: acme, Version: "1.0.0", Hashes: []string{"h1:a", "zh:z"}}}
}

func (s *scene) cached(checksum string) { describedAs(s.t, checksum, twoTypes).store(s.cache) }

// install puts in a program that only notes that it ran, and returns its checksum.
func (s *scene) install() string {
	folder := filepath.Join(s.folder, ".terraform", "providers", acme, "1.0.0", runtime.GOOS+"_"+runtime.GOARCH)
	must(s.t, os.MkdirAll(folder, 0o700))
	must(s.t, os.WriteFile(filepath.Join(folder, "terraform-provider-acme"), []byte("#!/bin/sh\n: > ran\n"), 0o700))
	installed, _ := s.installed(s.locked)
	return installed.Checksum
}

func (s *scene) damage(edit func([]byte) []byte) {
	files, _ := filepath.Glob(filepath.Join(string(s.cache), "*"))
	text, err := os.ReadFile(files[0])
	must(s.t, err)
	must(s.t, os.WriteFile(files[0], edit(text), 0o600))
}

func TestOnlyTheLockedBuildIsAnswered(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(*scene)
		isFound bool
	}{
		"the locked build":          {func(*scene) {}, true},
		"another provider":          {func(s *scene) { s.locked.Address = "example.com/other/acme" }, false},
		"another version":           {func(s *scene) { s.locked.Version = "1.0.1" }, false},
		"another build":             {func(s *scene) { s.locked.Hashes = []string{"h1:b", "zh:z"} }, false},
		"a lock with no checksum":   {func(s *scene) { s.locked.Hashes = nil }, false},
		"a debugger":                {func(s *scene) { s.env = s.env.With(protocol.ReattachVariable, "{}") }, false},
		"a lock for two platforms":  {func(s *scene) { s.locked.Hashes = []string{"h1:b", "h1:a"} }, true},
		"the folder has moved on":   {func(s *scene) { s.install() }, true},
		"the lock's other is there": {func(s *scene) { s.locked.Hashes = []string{"h1:a", s.install()} }, false},
		"two builds that may be meant": {func(s *scene) {
			s.cached("h1:b")
			s.locked.Hashes = []string{"h1:a", "h1:b"}
		}, false},
		"a cut file":    {func(s *scene) { s.damage(func(text []byte) []byte { return text[:len(text)-1] }) }, false},
		"an empty file": {func(s *scene) { s.damage(func([]byte) []byte { return nil }) }, false},
		"an edited file": {func(s *scene) {
			s.damage(func(text []byte) []byte { return bytes.Replace(text, []byte("thing"), []byte("think"), 1) })
		}, false},
		"another build's file under this name": {func(s *scene) {
			other := build{Address: acme, Version: "1.0.0", Checksum: "h1:b"}
			s.cached(other.Checksum)
			s.cache.Write(buildsOf(s.locked)[0].cacheEntry(), s.cache.Read(other.cacheEntry()))
		}, false},
		"an answer with an error": {func(s *scene) {
			describedAs(s.t, "h1:a", `{"diagnostics": [{"severity": "ERROR"}]}`).store(s.cache)
		}, false},
	} {
		s := newScene(t)
		s.cached("h1:a")
		c.arrange(s)
		if found := s.find(t.Context(), s.locked); (found != nil) != c.isFound {
			t.Errorf("%s: found is %t", name, found != nil)
		}
	}
}

func TestTheInstalledBuildDecidesBetweenTwo(t *testing.T) {
	s := newScene(t)
	installed := s.install()
	s.cached("h1:a")
	s.cached(installed)
	s.locked.Hashes = []string{"h1:a", installed}
	if found := s.find(t.Context(), s.locked); found == nil || found.Build.Checksum != installed {
		t.Errorf("found %v, want the build %s", found, installed)
	}
}

func TestAProgramRunsOnlyIfBothLocksAllowIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the program is a shell script")
	}
	for _, c := range []struct{ inPlan, inFolder bool }{{true, true}, {true, false}, {false, true}} {
		s := newScene(t)
		checksums := map[bool]string{true: s.install(), false: "h1:a"}
		s.locked.Hashes = []string{checksums[c.inPlan]}
		lock := fmt.Sprintf("provider %q {\n version = \"1.0.0\"\n hashes = [%q]\n}\n", acme, checksums[c.inFolder])
		must(t, os.WriteFile(filepath.Join(s.folder, ".terraform.lock.hcl"), []byte(lock), 0o600))

		if s.find(t.Context(), s.locked) != nil {
			t.Errorf("%+v: a program that is no provider gave a schema", c)
		}
		if _, err := os.Stat(filepath.Join(s.folder, "ran")); (err == nil) != (c.inPlan && c.inFolder) {
			t.Errorf("%+v: ran is %t", c, err == nil)
		}
	}
}

// testdata/cache-v1 has a file of format 1, under the name that it was given.
func TestStoredDescriptionOpens(t *testing.T) {
	d := load("testdata/cache-v1", build{Address: acme, Version: "1.0.0", Checksum: "h1:a"})
	if d == nil || protocol.ReadProviderSchema(d.Protocol, d.schema()).Facts("acme_thing") == nil {
		t.Error("it does not open; raise descriptionFormat, and keep a sample of the new one")
	}
}

func TestServerAnswersOnlyWhatTheProviderHas(t *testing.T) {
	d := describedAs(t, "h1:a", twoTypes)
	s := &server{described: map[string]*description{}, isWanted: func(name string) bool { return name == "acme_thing" }}
	if !s.start([]*description{d}) {
		t.Fatal("it did not start")
	}
	var listening map[string]protocol.Reattachment
	must(t, json.Unmarshal([]byte(strings.TrimPrefix(s.Variable(), protocol.ReattachVariable+"=")), &listening))
	conn, err := grpc.NewClient("unix:"+listening[acme].Addr.String, grpc.WithTransportCredentials(insecure.NewCredentials()))
	must(t, err)
	defer func() { _ = conn.Close() }()
	call := func(method string) (relay.Message, error) { return relay.Caller(t.Context(), conn, method)(nil) }

	schema, err := call(d.Protocol.SchemaMethod())
	must(t, err)
	if got := protocol.ReadProviderSchema(d.Protocol, schema).TypeNames(); !slices.Equal(got, []string{"acme_thing"}) {
		t.Errorf("it served %q", got)
	}
	if _, err := call(d.Protocol.IdentitiesMethod()); status.Code(err) != codes.Unimplemented || !s.Sufficed() {
		t.Errorf("a method that the provider lacks gave %v, and Sufficed is %t", err, s.Sufficed())
	}
	if _, err := call(d.Protocol.Method("UpgradeResourceState")); err == nil || s.Sufficed() {
		t.Errorf("a call for the real provider gave %v, and Sufficed is %t", err, s.Sufficed())
	}

	s.Close()
	if _, err := os.Stat(s.folder); err == nil {
		t.Errorf("%s is left behind", s.folder)
	}
}
