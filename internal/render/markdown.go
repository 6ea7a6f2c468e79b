package render

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/report"
)

// The sizes of a Markdown report, in bytes. The default fits a GitHub comment.
// The least holds the counts and the note on what is left out.
const (
	DefaultBudget = 60_000
	LeastBudget   = 2_000
)

// MarkdownOptions shape the Markdown report.
type MarkdownOptions struct {
	// Verbose adds the noise's differences, and the grounds of each verdict.
	Verbose bool
	// Budget is the most bytes to write; DefaultBudget if zero.
	Budget int
	// Header and Footer are Markdown to put around the report, within the budget.
	Header, Footer string
}

// Markdown writes the report for a pull request.
func Markdown(out io.Writer, r *report.Report, options MarkdownOptions) error {
	o := outlineOf(r)
	m := &markdown{brief: newText(o, TextOptions{}), full: newText(o, TextOptions{Verbose: true}), outline: o, verbose: options.Verbose}
	d := &document{
		head: options.Header + "### trueplan: " + headline(r) + "\n", foot: options.Footer, limit: cmp.Or(options.Budget, DefaultBudget),
		stacks: m.stackTable(r), causes: m.rootCauses(r.RootCauses),
	}
	if actions := o.actions(); actions != "" {
		d.head += "\n**" + actions + ".**\n"
	}
	d.warnings, d.notes = noticeBlocks(r.Notices)
	for s, changes := range o.sections {
		d.sections[s] = m.section(section(s), changes)
	}
	d.fit()
	text := d.String()
	if len(text) > d.limit {
		return fmt.Errorf("its counts alone take %d bytes; give a larger --budget", len(text))
	}
	_, err := io.WriteString(out, text)
	return err
}

// document is the Markdown report before it is fitted to its budget.
type document struct {
	head, foot                      string
	limit                           int
	warnings, notes, stacks, causes *block
	sections                        [len(sectionTitles)]*block
}

func (d *document) blocks() []*block {
	return slices.Concat([]*block{d.warnings, d.stacks}, d.sections[:noise], []*block{d.causes, d.sections[drifted], d.sections[noise], d.notes})
}

func (d *document) String() string {
	var out strings.Builder
	out.WriteString(d.head + leftOut(d.blocks(), d.limit))
	for _, b := range d.blocks() {
		b.writeTo(&out)
	}
	return out.String() + d.foot
}

// fit chooses what to write, the most important first.
func (d *document) fit() {
	// With nothing shown, the note on what is left out lacks only its last phrase.
	frame := len(d.String()) + len("; ") + len(fmt.Sprintf(shortenedPhrase, math.MaxInt32))
	all := &budget{left: math.MaxInt}
	all.name(d.blocks()...)
	all.detail(unfolded, d.blocks()...)
	if len(d.String()) <= d.limit {
		return
	}
	for _, e := range entriesOf(d.blocks()) {
		e.named, e.shown = 0, ""
	}

	b := &budget{left: d.limit - frame}
	urgent, others := d.sections[:edited], d.sections[edited:noise]
	b.share(4, func(part *budget) { part.name(d.warnings) })
	if !b.coversNames(urgent...) {
		b.share(4, func(part *budget) { part.name(d.stacks) })
	}
	if b.name(urgent...); b.refused {
		return
	}
	b.name(d.warnings)
	if !b.coversNames(others...) { // then a few names more are worth less than knowing why, and where
		b.share(2, func(part *budget) { part.detail(folded, urgent...) })
		b.share(3, func(part *budget) { part.name(d.stacks) })
		b.share(4, func(part *budget) { part.name(d.causes) })
	}
	b.name(others...)
	b.detail(folded, urgent...)
	b.share(3, func(part *budget) { part.name(d.stacks) })
	b.detail(folded, others...)
	b.name(d.stacks, d.causes, d.sections[drifted])
	b.detail(folded, d.causes, d.sections[drifted])
	if !b.refused {
		b.name(d.sections[noise], d.notes)
	}
	if !b.refused {
		b.detail(unfolded, d.blocks()...)
	}
}
