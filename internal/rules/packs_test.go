package rules

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/trueplan/trueplan/internal/verdict"
)

func TestTheLongTailIsCutAsYAMLReadsIt(t *testing.T) {
	names, _ := fs.Glob(packFiles, "packs/types/*.yaml")
	for _, name := range names {
		text, _ := packFiles.ReadFile(name)
		whole, err := parse(name, text, verdict.Rule)
		cut := cutTails([]string{name})
		if err != nil || len(whole) != len(cut) || len(cut) == 0 {
			t.Fatalf("%s has %d rules, and is cut into %d: %v", name, len(whole), len(cut), err)
		}
		for i, rule := range whole {
			if !slices.Equal(rule.Types, cut[i].types) || rule.Position != cut[i].rule().Position || rule.Role == Conflict {
				t.Errorf("%s: give `types` on one line, as `[a, \"b_{c,d}\"]`, use no anchor of another rule, and keep fights in a pack", rule.Position)
			}
		}
	}
}

func TestLeanPacksHaveTheSameRules(t *testing.T) {
	same := func(a, b *Rule) bool {
		return a.Position == b.Position && a.Evidence == b.Evidence && a.Remedy == b.Remedy && a.OnApply == b.OnApply && a.Cause == b.Cause &&
			slices.Equal(a.Types, b.Types) && slices.Equal(a.Except, b.Except) && slices.Equal(a.Paths, b.Paths) && len(a.when) == len(b.when)
	}
	for family, whole := range wholePacks() {
		if !slices.EqualFunc(loaded(packs(), family), whole(), same) {
			t.Errorf("the rules of %s differ without their sources and examples", family)
		}
	}
}
