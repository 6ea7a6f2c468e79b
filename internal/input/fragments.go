package input

import (
	"fmt"
	"regexp"
)

// fragment is text about a plan from which no change can be read.
type fragment struct {
	line func() *regexp.Regexp
	// complaint says what is missing and what to do. It takes the number of the line.
	complaint string
}

// cdkChange matches the line with which `cdk diff` names a change.
const cdkChange = `\[[-+~]\] (?:[A-Za-z0-9]+::[\w:]+|Output|Parameter|Condition|Mapping) \S`

var (
	cdkDiff = fragment{
		line: LazyRegexp(cdkChange +
			`|Number of stacks with differences: \d|^There were no differences$|^IAM Statement Changes$`),
		complaint: "has the text of `cdk diff` at line %d, which leaves out " +
			"the values that stay; run `trueplan explain cdk.out`, or add `--deployed` with the old cdk.out",
	}
	terraformFragment = fragment{
		line: LazyRegexp(`^\s*[-+~!] +(?:(?:"[^"]*"|[\w-]+) += \S|[\w-]+ \{$)`),
		complaint: "has a piece of a Terraform plan at line %d, but not the marked resource line that it belongs to, " +
			"such as `~ resource \"TYPE\" \"NAME\" {`; paste it from the line `# ADDRESS will be ...` on",
	}
	pulumiFragment = fragment{
		line: LazyRegexp(`^\s*(?:[-+~] +(?:[\w."-]+|\[\d+\]) *: +(?:["{\[\d]|true|false)|\[(?:id|urn)=)`),
		complaint: "has a piece of a Pulumi preview at line %d, but not the resource line that it belongs to, " +
			"such as `~ aws:s3/bucket:Bucket: (update)`; paste it from that line on",
	}
)

// at returns the complaint about a line.
func (f fragment) at(line Line) error {
	return fmt.Errorf("%w that trueplan reads: it "+f.complaint, ErrNoPlan, line.Number)
}

// findFragment returns the complaint about the first line that is of such a fragment, or nil.
func findFragment(lines []Line, fragments ...fragment) error {
	for _, line := range lines {
		for _, f := range fragments {
			if f.line().MatchString(line.Text) {
				return f.at(line)
			}
		}
	}
	return nil
}
