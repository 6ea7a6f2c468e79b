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
	// Verbose adds the noise's differences, and the evidence for each verdict.
	Verbose bool
	// Budget is the most bytes to write; DefaultBudget if zero.
	Budget int
	// Header and Footer are Markdown to put around the report, within the budget.
	Header, Footer string
}

// Markdown writes the report for a pull request.
func Markdown(out io.Writer, r *report.Report, options MarkdownOptions) error {
	d := newDocument(r, options)
	d.fit()
	text := d.String()
	if len(text) > d.limit {
		return fmt.Errorf("its counts alone take %d bytes; give a larger --budget", len(text))
	}
	text = strings.TrimSuffix(text, d.foot) + patchesWithin(d.limit-len(text), r.Patches) + d.foot
	_, err := io.WriteString(out, text)
	return err
}

// document is the Markdown report before it is fitted to its budget.
type document struct {
	head, foot string
	limit      int

	warnings, notes *block
	stacks, causes  *block
	access          *block
	sections        [sectionCount]*block
}

// newDocument makes all the blocks, with nothing in them shown yet.
func newDocument(r *report.Report, options MarkdownOptions) *document {
	o := outlineOf(r)
	m := &markdown{
		outline: o,
		brief:   newTextReport(o, TextOptions{}),
		full:    newTextReport(o, TextOptions{Verbose: true}),
		verbose: options.Verbose,
	}
	d := &document{
		head:   options.Header + "### trueplan: " + headline(r) + "\n",
		foot:   options.Footer,
		limit:  cmp.Or(options.Budget, DefaultBudget),
		stacks: stackTable(r),
		access: accessTable(o.accessRows()),
		causes: m.rootCauses(r.RootCauses),
	}
	if actions := o.actions(); actions != "" {
		d.head += "\n**" + actions + ".**\n"
	}
	if sentences := o.underHeadline(); len(sentences) > 0 {
		d.head += "\n" + strings.Join(sentences, " ") + "\n"
	}
	d.warnings, d.notes = noticeBlocks(r.Notices)
	for s := range sectionCount {
		d.sections[s] = m.section(s)
	}
	return d
}

// blocks returns all blocks, in the order in which they are written.
func (d *document) blocks() []*block {
	return slices.Concat(
		[]*block{d.warnings, d.stacks},
		d.sections[:edited],
		[]*block{d.access},
		d.sections[edited:standing],
		[]*block{d.causes},
		d.sections[standing:],
		[]*block{d.notes},
	)
}

func (d *document) String() string {
	var out strings.Builder
	out.WriteString(d.head + leftOut(d.blocks(), d.limit))
	for _, b := range d.blocks() {
		b.writeTo(&out)
	}
	return out.String() + d.foot
}

// fit chooses what to write: everything if that fits, and otherwise the most important.
func (d *document) fit() {
	// With nothing shown, the note on what is left out lacks only its last phrase.
	frame := len(d.String()) + len("; ") + len(fmt.Sprintf(shortenedPhrase, math.MaxInt32))

	unlimited := &budget{left: math.MaxInt}
	unlimited.addNames(d.blocks()...)
	unlimited.addDetails(everything, d.blocks()...)
	if len(d.String()) <= d.limit {
		return
	}

	for _, e := range entriesOf(d.blocks()) {
		e.named = 0
		e.shown = ""
	}
	d.spend(&budget{left: d.limit - frame})
}

// spend fills the document in the order of importance.
func (d *document) spend(b *budget) {
	// The urgent are renames, destroys, needless replacements and dropped edits.
	urgent := append(slices.Clone(d.sections[:edited]), d.sections[standingDestroys])
	others := []*block{d.access, d.sections[edited], d.sections[unproven]}
	background := append([]*block{d.causes}, d.sections[standing:noise]...)

	// The urgent names come first. Warnings get a share before them, and so
	// does the table of stacks if it has to make up for names.
	b.share(4, func(part *budget) { part.addNames(d.warnings) })
	if !b.coversNames(urgent...) {
		b.share(4, func(part *budget) { part.addNames(d.stacks) })
	}
	b.addNames(urgent...)
	if b.refused {
		return
	}
	b.addNames(d.warnings)

	// If the other names cannot all fit, a few more of them are worth less than knowing why, and where.
	if !b.coversNames(others...) {
		b.share(2, func(part *budget) { part.addDetails(allEdits, urgent...) })
		b.share(3, func(part *budget) { part.addNames(d.stacks) })
		b.share(4, func(part *budget) { part.addNames(d.causes) })
	}
	b.addNames(others...)

	// Then the diffs of what needs review, and its background.
	b.addDetails(allEdits, urgent...)
	b.share(3, func(part *budget) { part.addNames(d.stacks) })
	b.addDetails(allEdits, others...)
	b.addNames(append([]*block{d.stacks}, background...)...)
	b.addDetails(allEdits, background...)

	// Noise gets only what nothing else wanted.
	if !b.refused {
		b.addNames(d.sections[noise], d.notes)
	}
	if !b.refused {
		b.addDetails(everything, d.blocks()...)
	}
}
