//go:build unix

package oracle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// faults returns each way in which what trueplan said or did about a resource disagrees with the service.
func (o outcome) faults(r resource) (faults []string) {
	address := r.address()
	was, is := o.before[address], o.after[address]
	if fault := wrongVerdict(r.kind, o.sourced[address], was, is); fault != "" {
		faults = append(faults, "With the saved plan, "+fault)
	}
	if fault := wrongVerdict(r.kind, o.plain[address], was, is); fault != "" {
		faults = append(faults, "With the plan's JSON alone, "+fault)
	}
	if fault := o.wrongCure(r); fault != "" {
		faults = append(faults, fault)
	}
	if fault := o.wrongStage(r); fault != "" {
		faults = append(faults, fault)
	}
	return faults
}

// wrongVerdict holds an entry of the report, or the lack of one, to the readings around the bare apply.
func wrongVerdict(k *kind, c change, was, is reading) string {
	var moved []string
	switch {
	case c.Verdict == "" || c.isCleared():
		moved = differing(was.facts(), is.facts())
	case c.isNeedless():
		moved = slices.DeleteFunc(differing(was.content, is.content), func(path string) bool {
			return k.isNamed(path, c.Notes)
		})
	}
	if len(moved) == 0 {
		return ""
	}
	return fmt.Sprintf("it is %s, and the bare apply changed it.\nReport: %s\nBefore and after:\n%s",
		cmp.Or(c.Verdict, "not listed"), toJSON(c), sideBySide(moved, was, is))
}

// wrongCure holds the twin world to the bare one. Where the bare engine failed, there is nothing to hold it to.
func (o outcome) wrongCure(r resource) string {
	if len(o.bareErrors.of(r.specimen)) > 0 {
		return ""
	}
	address := r.address()
	if failure := o.runErrors[address]; failure != "" {
		return "It failed only under `trueplan run`: " + failure
	}
	apart := differing(o.after[address].content, o.afterRun[address].content)
	if len(apart) == 0 {
		return ""
	}
	var cures strings.Builder
	for _, relative := range r.specimen.resources() {
		cures.WriteString(o.cures[relative.address()])
	}
	return fmt.Sprintf("`trueplan run` left it otherwise than the bare apply.\n%s%sAfter each, the bare one first:\n%s",
		&cures, o.runErrors.of(r.specimen), sideBySide(apart, o.after[address], o.afterRun[address]))
}

// attributePattern finds the last step of each path in a list such as "id, spec[0].cluster_ip."
var attributePattern = regexp.MustCompile(`(\w+)(?:\[\d+\])?(?:,|\.?$)`)

// isNamed reports whether notes name the attribute that a path of a reading comes from.
func (k *kind) isNamed(path string, notes []string) bool {
	keys := strings.Split(plainWord(path), ".")
	for _, note := range notes {
		for _, match := range attributePattern.FindAllStringSubmatch(note, -1) {
			if slices.Contains(keys, plainWord(k.keyOf(match[1]))) {
				return true
			}
		}
	}
	return false
}

// keyOf returns an attribute's name in the service's answer, but for case and underscores.
func (k *kind) keyOf(attribute string) string {
	for _, s := range k.settings {
		if s.name == attribute && s.readAs != "" {
			return s.readAs
		}
	}
	return attribute
}

func plainWord(text string) string { return strings.ToLower(strings.ReplaceAll(text, "_", "")) }

func sideBySide(paths []string, left, right reading) string {
	var text strings.Builder
	a, b := left.facts(), right.facts()
	for _, path := range paths {
		fmt.Fprintf(&text, "  %s: %s | %s\n", path, cmp.Or(a[path], "(none)"), cmp.Or(b[path], "(none)"))
	}
	return text.String()
}

// describe words a failure so that it can be understood, and made again, from the log alone.
func (r round) describe(wrong resource, faults []string) string {
	s := wrong.specimen
	return fmt.Sprintf("WRONG: %s in %s (%s)\n%s\nOld configuration:\n%s\nNew configuration:\n%s",
		wrong.address(), r, strings.Join(s.edits, "; "), strings.Join(faults, "\n"),
		strings.TrimSpace(s.configuration(before)), strings.TrimSpace(s.configuration(after)))
}
