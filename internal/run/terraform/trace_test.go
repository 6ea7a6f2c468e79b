package terraform

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func vertexLine(name, event string) string {
	return fmt.Sprintf("2026-01-02T03:04:05.678Z [TRACE] vertex %q: %s\n", name, event)
}

func TestTraceTellsWhenAConfigurationIsDone(t *testing.T) {
	const (
		address = "example.com/test/acme"
		east    = `provider["` + address + `"].east`
		inner   = `module.m.provider["` + address + `"]`
		starts  = "starting visit (*tofu.Node)"
	)
	log := newTrace(t.TempDir())
	defer log.close()
	engine, err := os.OpenFile(log.path, os.O_RDWR|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = engine.Close() }()
	log.unlink()
	write := func(texts ...string) {
		if _, err := engine.WriteString(strings.Join(texts, "")); err != nil {
			t.Fatal(err)
		}
		log.catchUp()
	}

	write(vertexLine(east, starts), vertexLine(inner, starts), vertexLine(`provider["example.com/other/acme"]`, starts))
	c := &connection{candidates: log.beingConfigured(address)}
	if len(c.candidates) != 2 {
		t.Fatalf("%d configurations are in progress, want 2", len(c.candidates))
	}
	last := vertexLine(inner+" (close)", starts)
	for _, step := range []struct {
		name, text string
		isDone     bool
	}{
		{"both are configured", vertexLine(east, "visit complete") + vertexLine(inner, "visit complete"), false},
		{"one of the two is closed", vertexLine(east+" (close)", starts), false},
		{"a resource is named like the other", vertexLine(fmt.Sprintf("a.b[%q]", inner+" (close)"), starts), false},
		{"the file grows large", strings.Repeat("x", 33<<20) + "\n", false},
		{"half a line", last[:70], false},
		{"its end", last[70:], true},
		{"the next walk begins", vertexLine(east, starts), true},
	} {
		write(step.text)
		if c.isDone() != step.isDone {
			t.Errorf("%s: done: %t", step.name, c.isDone())
		}
	}
	if info, err := engine.Stat(); err != nil || info.Size() > 1<<20 {
		t.Errorf("the file was not emptied: %v, %v", info, err)
	}
	if (&connection{}).isDone() {
		t.Error("a connection of which the log says nothing is taken as done")
	}
}
