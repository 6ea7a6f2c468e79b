//go:build unix

package oracle

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// Of the respellings in testdata/perpetual.tf, so many must be cured with no rule.
const (
	perpetualRespellings = 15
	leastLearned         = 12
)

// checkLearning checks what one create teaches the ledger, on providers that no rule knows.
func checkLearning(t *testing.T, s servers) {
	w := newWorld(t, "tofu", "learning", s)
	configuration := lab.Read(t, "testdata/perpetual.tf")
	w.Write("main.tf", configuration)
	w.initWithUnknownProviders("kubernetes", "postgresql", "vault")
	objects := resourcesIn(configuration)

	w.run("apply", "-auto-approve", parallelism).Exits(0).Says("respelled_case differs in encoding as soon as it is created")
	created := w.readEach(objects)
	cures := curesOf(w.run("plan", parallelism).Exits(0).Stderr)
	w.SavePlan()
	unaided := w.explain("unaided.json", "plan.json", "--no-ledger")
	explained := w.explain("report.json", "plan.json")

	respellings, learned := 0, 0
	for address := range objects {
		isRespelled := strings.Contains(address, ".respelled_")
		isCured := strings.Contains(cures[address], ": no change")
		respellings += oneIf(isRespelled)
		learned += oneIf(isRespelled && isCured)

		if c := unaided[address]; c.Verdict == "" || c.isCleared() || c.isNeedless() {
			t.Errorf("%s must need review with no ledger, and is %s", address, toJSON(c))
		}
		if c := explained[address]; isCured != (c.isCleared() || c.isNeedless()) {
			t.Errorf("%s: `run` says %q, and `explain` %s", address, cures[address], toJSON(c))
		}
		if isCured && !isRespelled {
			t.Errorf("a refused value was cured: %s", cures[address])
		}
		if isRespelled && !isCured {
			t.Logf("not cured: %s", address)
		}
	}
	t.Logf("%d of %d respellings were cured", learned, respellings)
	if respellings != perpetualRespellings || learned < leastLearned {
		t.Errorf("want %d of %d", leastLearned, perpetualRespellings)
	}

	// The services confirm it: applying the bare plan changes nothing.
	w.Bare("apply", parallelism, "plan.tfplan").Exits(0)
	applied := w.readEach(objects)
	for address, was := range created {
		if paths := differing(was.content, applied[address].content); len(paths) > 0 {
			t.Errorf("%s changed:\n%s", address, sideBySide(paths, was, applied[address]))
		}
	}

	w.checkDatabasesAfterEdits()
}

// checkDatabasesAfterEdits edits the two databases whose encodings were learned.
func (w *world) checkDatabasesAfterEdits() {
	kept := database.read(w, "case")["oid"]
	w.Edit("main.tf", "# more", "connection_limit = 7")
	w.Edit("main.tf", `owner    = "pg_monitor"`, "")
	databases := []string{"-target=postgresql_database.respelled_case", "-target=postgresql_database.respelled_dash"}
	w.run(append([]string{"apply", "-auto-approve"}, databases...)...).Exits(0)

	if found := database.read(w, "case"); found["oid"] != kept || toJSON(found["datconnlimit"]) != "7" {
		w.T.Errorf("the edit should be made in place, and the database is %s", toJSON(found))
	}
	if found := database.read(w, "dash"); found["datdba"] != "postgres" {
		w.T.Errorf("only a replacement removes the owner, and the database is %s", toJSON(found))
	}
	// What the create showed outlasts the update, and the replacement has taught anew.
	w.run(append([]string{"plan", "-detailed-exitcode"}, databases...)...).Exits(0)
}

// initWithUnknownProviders installs providers under other names, for which trueplan has no rule and no schema.
func (w *world) initWithUnknownProviders(names ...string) {
	w.T.Helper()
	mirror := w.T.TempDir()
	var required strings.Builder
	for _, name := range names {
		programs, _ := filepath.Glob(filepath.Join(lab.Services(w.T), "plugins", "*", "*", name, "*", "*", "terraform-provider-*"))
		if len(programs) != 1 {
			w.T.Fatalf("the provider %s is installed as %q", name, programs)
		}
		platform := filepath.Base(filepath.Dir(programs[0]))
		folder := filepath.Join(mirror, "example.com", "test", "other"+name, "1.0.0", platform)
		lab.Must(w.T, os.MkdirAll(folder, 0o755))
		lab.Must(w.T, os.Symlink(programs[0], filepath.Join(folder, "terraform-provider-other"+name)))
		fmt.Fprintf(&required, "    %s = { source = \"example.com/test/other%s\" }\n", name, name)
	}
	w.Write("providers.tf", "terraform {\n  required_providers {\n"+required.String()+"  }\n}\n")
	w.Init(mirror)
}

// namedObject is an object of a written configuration.
type namedObject struct {
	resourceType, name string
}

var resourceBlock = regexp.MustCompile(`(?s)resource "(\w+)" "(\w+)" \{.*?(?:name +=|/role/) ?"?(\w+)"`)

// resourcesIn returns the objects of a configuration by address. Each is known by the first name in its block.
func resourcesIn(configuration string) map[string]namedObject {
	objects := map[string]namedObject{}
	for _, match := range resourceBlock.FindAllStringSubmatch(configuration, -1) {
		objects[match[1]+"."+match[2]] = namedObject{resourceType: match[1], name: match[3]}
	}
	return objects
}

// readEach asks the services for the objects, each of which must exist.
func (w *world) readEach(objects map[string]namedObject) map[string]reading {
	w.T.Helper()
	kinds := map[string]*kind{}
	for _, k := range realServices.kinds {
		kinds[k.resourceType] = k
	}

	readings := map[string]reading{}
	for address, o := range objects {
		k := kinds[o.resourceType]
		found := k.read(w, o.name)
		if found == nil {
			w.T.Fatalf("%s was applied, and the oracle cannot find it", address)
		}
		readings[address] = k.sameness.reading(found)
	}
	return readings
}
