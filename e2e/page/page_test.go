package page

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/trueplan/trueplan"
	"github.com/trueplan/trueplan/e2e/lab"
	"github.com/trueplan/trueplan/internal/render"
	"github.com/trueplan/trueplan/internal/render/rendertest"
	"github.com/trueplan/trueplan/internal/report"
)

const (
	names   = ".change > summary .name"
	focused = `document.activeElement.querySelector(".name")?.textContent`
)

func explained(t *testing.T, options trueplan.Options, examples ...string) *report.Report {
	var inputs []trueplan.Input
	for _, example := range examples {
		inputs = append(inputs, trueplan.Input{Name: "../../examples/" + example})
	}
	r, err := trueplan.Explain(t.Context(), inputs, options)
	lab.Must(t, err)
	return r
}

func shop(t *testing.T) *report.Report {
	return explained(t, trueplan.Options{Source: "../../examples/shop/plan.tfplan"}, "shop/plan.json")
}

func TestFiltersAndSearch(t *testing.T) {
	page := newTab(t).open(shop(t), "")
	page.shows(".change[open] > summary .name", "aws_ecs_task_definition.report", "aws_iam_policy.operate", "aws_sns_topic.orders", "data.aws_iam_policy_document.operate")
	page.click(`#verdicts [data-verdict="needless"]`)
	page.click(`#verdicts [data-verdict="phantom"]`)
	page.shows(names, "aws_ecs_task_definition.report", "aws_cloudwatch_event_rule.audit", "aws_security_group.web")
	page.shows("#status", "3 of 8 changes match. Clear filters")
	page.click("#status button")
	page.press("CHECKOUT tags.team") // a value and a path
	page.shows(names, "aws_sns_topic.orders")
	page.press(" nowhere")
	page.shows("#status", "0 of 8 changes match. Clear filters")
}

func TestStacksAndKeyedDiffs(t *testing.T) {
	page := newTab(t).open(explained(t, trueplan.Options{}, "beanstalk-settings/preview.json", "web-app-identity/preview.json"), "")
	page.do(chromedp.Focus(chromedp.CSS("#stack")))
	page.press("w")
	page.shows(names, "env")
	page.shows(".element, .path code, del, ins", "settings[namespace=aws:autoscaling:asg,name=MaxSize]", "value", `"4"`, `"6"`)
	page.click(".folded summary")
	page.holds(`document.querySelectorAll(".folded .difference").length`, "7")
	page.picture("keyed")
}

func TestValuesReadExactly(t *testing.T) {
	r := rendertest.Mixed(1)
	r.Changes[0].Differences = []report.Difference{
		{Path: "count", Before: []byte(`9007199254740992`), After: []byte(`9007199254740993`)},
		{Path: "arn", Before: []byte(`"arn:aws:kms:eu-west-1:1:key/a/same/b"`), After: []byte(`"arn:aws:kms:eu-north-1:1:key/a/same/c"`)},
		{Path: "script", Before: []byte(`"a\nb\nc\n"`), After: []byte(`"a\nB\nc\n"`)},
	}
	page := newTab(t).open(r, "")
	page.shows(".difference:first-child .side", "9007199254740992", "9007199254740993")
	page.shows("mark", "west", "b", "north", "c")
	page.shows("del.line, ins.line", "- b", "+ B")
}

func TestKeyboardAlone(t *testing.T) {
	page := newTab(t).open(shop(t), "")
	page.press("jjjk")
	page.holds(focused, "aws_iam_policy.operate")
	page.press(kb.Enter)
	page.holds("document.activeElement.parentElement.open", "false")
	page.press("e")
	page.holds(`document.querySelectorAll(".change[open] > .body").length`, "8")
	page.press("/audit" + kb.Enter)
	page.holds(focused, "aws_cloudwatch_event_rule.audit")
	page.press(kb.Escape)
	page.holds(`document.querySelectorAll(".change").length`, "8")
	page.press("/" + kb.Tab + kb.Tab + " ")
	page.shows(`[aria-pressed="true"]`, "needless 1")
	page.shows(names, "aws_ecs_task_definition.report")
}

func TestCausesAreAGraphOfLinks(t *testing.T) {
	page := newTab(t).open(shop(t), "")
	const first = ".cause:first-child "
	page.shows(first+".node text:not(.facts)", "aws_sns_topic.orders", "data.aws_iam_policy_document.publish", "aws_iam_policy.publish")
	page.holds(`document.querySelectorAll("`+first+`.edge").length`, "2")
	page.holds(`[...document.querySelectorAll(".node text")].every((text) => {
		const [inner, outer] = [text.getBBox(), text.parentElement.querySelector("rect").getBBox()];
		return inner.x + inner.width <= outer.x + outer.width;
	})`, "true")
	page.click(`#verdicts [data-verdict="real"]`) // which hides the link's target
	page.do(chromedp.Focus(chromedp.CSS(first + ".node:last-child")))
	page.press(kb.Enter)
	page.holds(focused, "aws_iam_policy.publish")
	page.holds("document.activeElement.parentElement.open", "true")
}

// leastContrast is that of the faintest text on the page, by the formula of WCAG 2.
const leastContrast = `Math.min(...[...document.querySelectorAll("#app *")]
	.filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
	.map((e) => {
		const light = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4)
			.reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
		let behind = e;
		while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement;
		const ratio = light(getComputedStyle(e)[e instanceof SVGElement ? "fill" : "color"]) / light(getComputedStyle(behind).backgroundColor);
		return Math.max(ratio, 1 / ratio);
	}))`

func TestLightAndDarkAreReadable(t *testing.T) {
	page := newTab(t)
	for _, theme := range []string{"light", "dark"} {
		_, err := chromedp.Call(page.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}})
		lab.Must(t, err)
		page.open(shop(t), "").holds("getComputedStyle(document.body).colorScheme", theme)
		page.picture(theme)
		page.open(rendertest.Hostile("text"), "").press("e")
		if contrast, _ := strconv.ParseFloat(page.value(leastContrast), 64); contrast < 4.5 || contrast > 21 {
			t.Errorf("in the %s theme some text has a contrast of %.2f", theme, contrast)
		}
	}
	page.click("#theme")
	page.holds("getComputedStyle(document.body).colorScheme", "light")
	page.do(chromedp.EmulateViewport(390, 800))
	page.open(shop(t), "").holds("document.documentElement.scrollWidth <= innerWidth", "true")
	page.picture("narrow")
}

func TestHostileValuesStayText(t *testing.T) {
	page := newTab(t)
	for _, text := range []string{strings.Join(rendertest.HostileTexts, " "), "<!--<script>", "__proto__", "{{data}}"} {
		page.open(rendertest.Hostile(text), "").press("e")
		page.shows("#destroyed .name", render.Escape("address "+text+"0"))
		page.holds(`[window.injected, document.querySelectorAll("script").length, document.querySelectorAll("img, #injected, [onerror], a:not([href^='#'])").length]`, ",2,0")
		page.holds(`/[\u202e\x1b\0]/.test(document.body.innerText)`, "false")
		page.holds("document.documentElement.scrollWidth <= innerWidth", "true")
	}
}

func TestWithoutScriptTheTextReportShows(t *testing.T) {
	page := newTab(t)
	_, err := chromedp.Call(page.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	lab.Must(t, err)
	page.open(rendertest.Hostile("</pre><b id=injected>"), "")
	text, err := chromedp.Run(page.ctx, chromedp.Evaluate[string]("document.body.innerText"))
	if lab.Must(t, err); !strings.HasPrefix(text, "7 changes") || !strings.Contains(text, "address </pre><b id=injected>0") {
		t.Errorf("the page reads:\n%s", text)
	}
}

// The page is quick because it draws little, however much it holds.
func TestTenThousandChangesAreDrawnAsNeeded(t *testing.T) {
	const small = `document.querySelectorAll("*").length < 10000`
	page := newTab(t).open(rendertest.Mixed(10_000), "#change-9000")
	page.holds("document.activeElement.parentElement.id", "change-9000")
	page.holds(small, "true")
	page.press("/new-9999")
	page.shows(names, "x_y.real_9999")
	page.press(kb.Escape)
	page.holds(small, "true")
	page.click("#needless > .list > .more")
	page.holds(`document.querySelectorAll("#needless .change").length`, "220")
	page.holds(focused, "x_y.needless_141")
	page.click("#causes .more")
	page.holds(`document.querySelectorAll(".node").length`, "416")
	page.picture("large")
}

func TestChangesAlikeShareACard(t *testing.T) {
	r := rendertest.Mixed(1)
	for i := range 300 {
		twin := r.Changes[0]
		twin.Address = fmt.Sprintf("x_y.twin[%d]", i)
		r.Changes = append(r.Changes, twin)
	}
	page := newTab(t).open(r, "#change-200")
	page.shows(names+", .others", "x_y.twin[198]", "and 300 more alike")
	page.picture("alike")
}

func TestAnEmptyReportSaysSo(t *testing.T) {
	newTab(t).open(rendertest.Mixed(0), "").shows("h1, section", "No changes.")
}

// BenchmarkTenThousandChanges goes by the page's own clock, and includes drawing.
func BenchmarkTenThousandChanges(b *testing.B) {
	page, r := newTab(b), rendertest.Mixed(10_000)
	milliseconds := func(expression string) float64 {
		n, err := strconv.ParseFloat(page.value(expression), 64)
		lab.Must(b, err)
		return n
	}
	var load, search float64
	for b.Loop() {
		page.open(r, "")
		load += milliseconds("performance.now()")
		began := milliseconds(`(search.value = "new-1", window.began = performance.now(), search.dispatchEvent(new Event("input")), began)`)
		search += milliseconds("performance.now()") - began
	}
	b.ReportMetric(load/float64(b.N), "ms/load")
	b.ReportMetric(search/float64(b.N), "ms/search")
}
