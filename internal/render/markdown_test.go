package render

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	source "github.com/yuin/goldmark/text"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/render/rendertest"
	"github.com/trueplan/trueplan/internal/report"
)

func markdownOf(t testing.TB, r *report.Report, options MarkdownOptions) string {
	t.Helper()
	var out strings.Builder
	if err := Markdown(&out, r, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func checkOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		var found bool
		if _, text, found = strings.Cut(text, part); !found {
			t.Fatalf("%q is missing or out of order", part)
		}
	}
}

func TestCountsComeFirstAndNoiseIsFolded(t *testing.T) {
	text := markdownOf(t, rendertest.Mixed(7), MarkdownOptions{})
	checkOrder(t, text, "7 changes: 5 to review", "1 to destroy, 1 to replace", "`x_y.destroyed_0`", "`x_y.needless_1`", "`x_y.dropped_2`",
		"`x_y.real_3`", "`x_y.unproven_4`", "<details><summary>Noise", "`x_y.phantom_5`", "`x_y.cascade_6`", "</details>")
	if strings.Contains(text, "Left out") {
		t.Errorf("a report that fits says that it does not:\n%s", text)
	}
}

func TestTenThousandResourcesFitTheBudget(t *testing.T) {
	text := markdownOf(t, rendertest.Mixed(10_000), MarkdownOptions{})
	if len(text) > DefaultBudget || len(text) < DefaultBudget*9/10 {
		t.Errorf("%d bytes, for a budget of %d", len(text), DefaultBudget)
	}
	checkOrder(t, text, "10000 changes", "Left out to fit 60000 bytes", "2856 changes that are noise", "`x_y.destroyed_0`", "`x_y.needless_1`", "`x_y.dropped_2`")
}

// At every size the report fits, sheds in order, and accounts for each change.
func TestSheddingAtEveryBudget(t *testing.T) {
	r := rendertest.Mixed(140)
	r.Notices = []report.Notice{{Kind: plan.Errored, Message: "The plan errored."}}
	for _, verbose := range []bool{false, true} {
		whole := markdownOf(t, r, MarkdownOptions{Verbose: verbose, Budget: 1 << 20})
		if exact := markdownOf(t, r, MarkdownOptions{Verbose: verbose, Budget: len(whole)}); exact != whole {
			t.Error("a report that fits exactly was cut")
		}
		for budget := len(whole) - 1; budget >= LeastBudget; budget -= budget / 30 {
			text := markdownOf(t, r, MarkdownOptions{Verbose: verbose, Budget: budget, Header: "<!-- -->\n", Footer: "\nend\n"})
			note := regexp.MustCompile(`Left out.*`).FindString(text)
			if len(text) > budget || note == "" || !strings.Contains(text, "The plan errored.") || !strings.HasSuffix(text, "\nend\n") {
				t.Fatalf("budget %d: %d bytes:\n%s", budget, len(text), text)
			}
			named := func(kinds string) int {
				return len(regexp.MustCompile("\\*\\* `x_y.("+kinds+")_").FindAllString(text, -1))
			}
			noiseNamed := strings.Count(text, "`x_y.phantom_") + strings.Count(text, "`x_y.cascade_")
			for kind, noun := range map[string]string{"destroyed": "destroy", "needless": "needless", "dropped": "dropped", "real": "real", "unproven": "unproven"} {
				if got := named(kind) + numberBefore(note, noun); got != 20 {
					t.Fatalf("budget %d accounts for %d of 20 %s:\n%s", budget, got, kind, text)
				}
			}
			if got := noiseNamed + numberBefore(note, "changes? that"); got != 40 {
				t.Fatalf("budget %d accounts for %d of 40 noise:\n%s", budget, got, text)
			}
			if noiseNamed > 0 && strings.Count(text, `"new-`) < 100 {
				t.Fatalf("budget %d keeps noise and sheds an edit:\n%s", budget, text)
			}
			if named("real|unproven") > 0 && named("destroyed|needless|dropped") < 60 {
				t.Fatalf("budget %d keeps a plain change and sheds an urgent one:\n%s", budget, text)
			}
			checkInert(t, text)
		}
	}
}

func numberBefore(note, noun string) int {
	found := regexp.MustCompile(`(\d+) ` + noun).FindStringSubmatch(note)
	if found == nil {
		return 0
	}
	n, _ := strconv.Atoi(found[1])
	return n
}

func TestOneHugeValueDoesNotCrowdOutTheRest(t *testing.T) {
	r := rendertest.Mixed(7)
	r.Changes[1].Differences[0].After = json.RawMessage(strconv.Quote(strings.Repeat("a line\n", 50_000)))
	checkOrder(t, markdownOf(t, r, MarkdownOptions{}), "details of 1 of those listed", "a line", "more lines are left out", `"new-3"`, `"new-4"`)
}

func TestChangesAlikeShareOneDiff(t *testing.T) {
	r := rendertest.Mixed(4)
	for i := range 300 {
		twin := r.Changes[3]
		twin.Address = fmt.Sprintf("x_y.twin[%d]", i)
		r.Changes = append(r.Changes, twin)
	}
	if text := markdownOf(t, r, MarkdownOptions{}); strings.Count(text, "new-3") != 1 || strings.Count(text, "`x_y.twin[") != 300 {
		t.Errorf("want one diff for 301 names:\n%s", text)
	}
}

func TestOneNameServesManyStacks(t *testing.T) {
	r := rendertest.Mixed(1)
	r.Changes = append(r.Changes, r.Changes[0])
	r.Changes[0].Stack, r.Changes[1].Stack = "dev", "prod"
	checkOrder(t, markdownOf(t, r, MarkdownOptions{}), "| `dev` | 1 |", "| `prod` | 1 |", "`x_y.destroyed_0` in `dev`, in `prod`\n")
}

func TestEveryPartFitsTheLeastBudget(t *testing.T) {
	r := rendertest.Mixed(7_000)
	for i := range r.Changes {
		r.Changes[i].Stack = "stack-" + strconv.Itoa(i%200)
	}
	hostile := rendertest.Hostile("x")
	r.Notices, r.Drift = hostile.Notices, hostile.Drift
	markdownOf(t, r, MarkdownOptions{Budget: LeastBudget})
	checkOrder(t, markdownOf(t, r, MarkdownOptions{}), "Stacks with changes (200)", "Destroyed or replaced (1000 real)")
}

var (
	ownHTML = regexp.MustCompile(`^(<!-- -->|</details>|<details><summary>[\w :(),.]+(<b>[\w ,]+</b>)?</summary>)\n$`)
	live    = regexp.MustCompile("[@#<>&`|$~^%!\\\\\\[\\]_*]|:\\w|GH-\\d|^/")
)

// checkInert parses Markdown as the hosts do, and returns what it holds as code.
func checkInert(t testing.TB, text string) (code string) {
	t.Helper()
	bytes := []byte(text)
	document := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(source.NewReader(bytes))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.CodeSpan:
			for child := node.FirstChild(); child != nil; child = child.NextSibling() {
				code += string(child.(*ast.Text).Value(bytes))
			}
			return ast.WalkSkipChildren, nil
		case *ast.FencedCodeBlock:
			code += string(node.Lines().Value(bytes))
		case *ast.HTMLBlock:
			if html := string(node.Lines().Value(bytes)); !ownHTML.MatchString(html) {
				t.Fatalf("live HTML %q in:\n%s", html, text)
			}
		case *ast.Text:
			if live.Match(node.Value(bytes)) {
				t.Fatalf("live text %q in:\n%s", node.Value(bytes), text)
			}
		case *ast.Document, *ast.Heading, *ast.Paragraph, *ast.TextBlock, *ast.List, *ast.ListItem, *ast.Emphasis, *ast.Blockquote,
			*table.Table, *table.TableHeader, *table.TableRow, *table.TableCell:
		default:
			t.Fatalf("a %s in:\n%s", node.Kind(), text)
		}
		return ast.WalkContinue, nil
	})
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
		t.Fatalf("a character that does not print in %q", text)
	}
	return code
}

func FuzzMarkdownValuesStayText(f *testing.F) {
	for _, text := range rendertest.HostileTexts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 500 {
			return
		}
		for _, verbose := range []bool{false, true} {
			code := checkInert(t, markdownOf(t, rendertest.Hostile(text), MarkdownOptions{Verbose: verbose, Budget: 1 << 20}))
			if !strings.Contains(code, Escape("address "+text)) {
				t.Fatalf("the address does not read as written: %q", code)
			}
		}
	})
}

func TestAnyMixOfMarkupStaysText(t *testing.T) {
	pieces, random := strings.Split("`,``,```,|,\\, ,  ,\n,a,1.,@a,:,(,),.,*,_,<b>,[,],www.a.com,&lt;,~,$,-", ","), rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		text := ""
		for range 1 + random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		checkInert(t, "| a | b |\n|--|--|\n| "+cell(text)+" | 1 |\n\n- **"+words(text)+"** "+code(text)+", "+code(text)+": "+words(text)+"\n"+fenced("", []string{Escape(text)}))
	}
}

func BenchmarkFormats(b *testing.B) {
	r := rendertest.Mixed(10_000)
	b.Run("markdown", func(b *testing.B) {
		for b.Loop() {
			markdownOf(b, r, MarkdownOptions{})
		}
	})
	b.Run("html", func(b *testing.B) {
		for b.Loop() {
			if err := HTML(&strings.Builder{}, r); err != nil {
				b.Fatal(err)
			}
		}
	})
}
