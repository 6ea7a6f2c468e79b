package text

import (
	"strings"

	"github.com/trueplan/trueplan/internal/input"
)

const (
	token = `[\w-]+:[\w./-]*:[\w.]+`
	// rowStart matches the branches of the table's tree, and captures a token and a name.
	rowStart = `^[^\w"\[]*(` + token + `)\s+(\S.*?)\s+`
)

var (
	// heading begins a step of the diff, as in "aws:s3/bucket:Bucket: (update)".
	heading = input.LazyRegexp(`^(` + token + `|urn:pulumi:.*): \(([a-z-]+)(\[retain\])?\)[^\w"]*$`)
	// changedRow is a row with an operation, in any tense.
	changedRow = input.LazyRegexp(rowStart +
		`(?:\*\*)?(creat|updat|delet|replac|read|import|discard|refresh)(?:e|ed|ing)?\b` +
		`( replacement| original)?(\[retain\])?(?:$|[\s.*])`)
	// sameRow is a resource that needs no update, though its options or its inputs differ.
	sameRow    = input.LazyRegexp(rowStart + `\[diff: `)
	listedKeys = input.LazyRegexp(`\[diff: ([^\]]*)\]`)
)

// takeStep reads a step of the diff, if it is at the heading of one.
func (p *parser) takeStep() bool {
	match := heading().FindStringSubmatch(p.Rest)
	if match == nil {
		return false
	}
	step := &Step{
		Token:      match[1],
		Op:         match[2],
		Retained:   match[3] != "",
		Unprotects: strings.Contains(p.Rest, "🔓"),
		column:     p.Column,
	}
	if parts := strings.Split(match[1], "::"); len(parts) > 2 { // --urns puts the URN in the heading
		step.URN = match[1]
		step.Token = parts[2][strings.LastIndexByte(parts[2], '$')+1:]
	}

	p.takeIdentity(step)
	step.Properties = p.takeProperties(step.column)
	step.UnreadLine = p.Unread
	p.add(step)
	return true
}

// takeIdentity reads the lines in brackets below a heading.
func (p *parser) takeIdentity(step *Step) {
	for p.Next() {
		inside := strings.TrimSuffix(p.Rest, "]")
		if urn, found := strings.CutPrefix(inside, "[urn="); found {
			step.URN = urn
		} else if id, found := strings.CutPrefix(inside, "[id="); found {
			step.ID = id
		} else if providers, found := strings.CutPrefix(inside, "[provider: "); found {
			step.Providers = strings.Split(providers, " => ")
		} else if !strings.HasPrefix(inside, "[provider=") {
			p.Back()
			return
		}
	}
}

// takeRow reads a row of the table, or the line that stands for it in a log, if it is at one.
func (p *parser) takeRow() bool {
	step := p.changedStepOfRow()
	if step == nil {
		step = p.sameStepOfRow()
	}
	if step == nil {
		return false
	}

	if match := listedKeys().FindStringSubmatch(p.Rest); match != nil {
		step.Listed = strings.FieldsFunc(match[1], func(r rune) bool { return strings.ContainsRune("+-~, ", r) })
	}
	p.add(step)
	return true
}

func (p *parser) add(step *Step) {
	preview := p.openPreview()
	preview.Steps = append(preview.Steps, step)
}

// changedStepOfRow returns nil for a line that is no row with an operation.
func (p *parser) changedStepOfRow() *Step {
	match := changedRow().FindStringSubmatch(p.Rest)
	if match == nil || p.Symbol == "" {
		return nil
	}
	step := &Step{Token: match[1], Name: match[2], Op: operationOf(match[3]), Retained: match[5] != ""}

	halfOfReplacement := match[4]
	hasReplacementSymbol := p.Symbol == "++" || p.Symbol == "--" || p.Symbol == "+-"
	switch {
	case step.Op == "delete" && halfOfReplacement == " original":
		step.Op = "delete-replaced"
	case halfOfReplacement != "" || hasReplacementSymbol:
		step.Op = "replace"
	}
	return step
}

// sameStepOfRow returns nil for a line that is neither the stack's row nor one that lists a diff.
func (p *parser) sameStepOfRow() *Step {
	if p.previews.Current().hasEnded() {
		return nil
	}
	fields := strings.Fields(p.Rest)
	if len(fields) > 1 && fields[0] == StackToken && !strings.HasPrefix(fields[1], "(") {
		return &Step{Token: StackToken, Name: fields[1], Op: "same"}
	}
	if match := sameRow().FindStringSubmatch(p.Rest); match != nil && p.Symbol == "" {
		return &Step{Token: match[1], Name: match[2], Op: "same"}
	}
	return nil
}
