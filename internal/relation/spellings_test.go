package relation

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/trueplan/trueplan/internal/value"
)

func init() { _ = flag.Set("rapid.seed", "1") }

const guid, roles = "0b6f3c1e-1111-4222-8333-444455556666", "/providers/Microsoft.Authorization/roleDefinitions/"

// Each spelling has texts that mean the same, near misses, and a pattern for
// the property tests.
var spellings = map[string]struct {
	Spelling
	same, different []string
	pattern         string
}{
	"case":      {Case, []string{"Ab=aB"}, []string{"K=\u212a", "a=a "}, `[a-cA-C]{0,3}`},
	"trimmed":   {Trimmed, []string{"a b= a b\n"}, []string{"a b=a  b"}, `[ a\n]{0,4}`},
	"delimited": {Delimited(","), []string{"a,b=b, a"}, []string{"a,b=a,b,b", "a,b=ab", "a=a,"}, `[ab, ]{0,6}`},
	"dns": {DNSName, []string{"Shop.example.com=shop.example.com.", `*.a.b=\052.a.b`},
		[]string{"a.b=dualstack.a.b", "www=www.", "a.b=a.b..", "a b.c=A b.c"}, `[aA*]{1,2}(\.[bB]){0,2}\.{0,2}`},
	"ip": {IP, []string{"2001:db8::/32=2001:0DB8:0::/32", "::1=0::1"},
		[]string{"10.0.0.1/8=10.0.0.0/8", "10.0.0.1=10.0.0.1/32", "010.0.0.1=10.0.0.1", "::ffff:1.2.3.4=1.2.3.4"}, `(0?[01]:){1,2}:[01]?(/[89])?`},
	"host":     {IPOrHostRange, []string{"10.0.0.1=10.0.0.1/32"}, []string{"10.0.0.0=10.0.0.0/31"}, `1\.1\.1\.[01](/3[12])?`},
	"protocol": {Protocol, []string{"tcp=6", "UDP=17", "all=-1"}, []string{"icmp=icmpv6", "all=0", "6=06"}, `tcp|TCP|6|17|udp|all|-1|x`},
	"number": {Number, []string{"1=1.0", "1000=1e3", "0.5=.5", "0=-0"},
		[]string{"9007199254740993=9007199254740992", "1=0x1", "10=010", "0.5=1/2", "1e999999999=1e999999999"}, `-?[01]{0,2}(\.[05]{0,2})?(e-?[0-2])?`},
	"quantity": {Quantity, []string{"4Gi=4096Mi", "0.5=500m", "1k=1e3", "1E=1e18"},
		[]string{"4Gi=4096M", "1m=1M", "1K=1k", "1Gi=1GI"}, `(1|1000|1024|0\.5|500)(m|k|Ki|Mi|M|e3)?`},
	"stored quantity": {StoredQuantity, []string{"4Gi=4096Mi", "0.5=500m", "1.5Gi=1536Mi", "1e3=10e2"},
		[]string{"1Gi=1073741824", "1k=1e3"}, `(1|1000|1024|0\.5|500)(m|k|Ki|Mi|M|e3)?`},
	"words": {Words, []string{"a  b= a\nb", `"a"  b="a" b`},
		[]string{`"a  b"="a b"`, `'a  b='a b`, `"\"  b"="\" b"`, "a\u00a0b=a b"}, `[ a"\n]{0,6}`},
	"units": {Units(map[string]int64{"vcpu": 1024}), []string{"1024=1 vCPU", "256=.25vcpu"}, []string{"1=1 vCPU", "1=1 "}, `(1|1024|0\.5|512)( ?vcpu)?`},
	"duration": {Duration, []string{"20m=1200s", "1h30m=90m", "0.5s=500ms", "PT1H=PT60M", "P1D=PT24H"},
		[]string{"1m=1ms", "60=60s", "P1M=P30D", "P1M=PT1M", "PT60S=60s", "1.0000000001s=1s", "P=PT0S"}, `(PT)?((1|60|0\.5)[hmsHMS]){1,2}`},
	"timestamp": {Timestamp, []string{"2026-01-01T01:00:00+01:00=2026-01-01T00:00:00.000Z"},
		[]string{"2026-01-01T00:00:00.0000000001Z=2026-01-01T00:00:00Z"}, `2026-01-01T0[01]:00:00(\.0)?(Z|\+01:00)`},
	"seconds": {Seconds, []string{"3600=1h", "30d=720h", "90s=1m30s", "0=0s", "1800=0.5h"},
		[]string{"60=60m", "1=1500ms", "1d12h=36h", "1.5d=36h", "10=010", "-1=-1s", "1w=7d", "0=", "18446744074=0", "1h=PT1H"}, `(1|24|60|0\.5)[dhms]?`},
	"sql timestamp": {SQLTimestamp, []string{"2030-01-01 00:00:00+00=2030-01-01T00:00:00Z", "2030-01-01 05:30+0530=2030-01-01 00:00:00 UTC"},
		[]string{"2030-01-01 00:00:00+00=2030-01-01", "2030-01-01 00:00:00+00=2030-01-01 00:00:00", "2030-01-01 00:00:00+02=2030-01-01 00:00:00-02",
			"2030-02-30 00:00:00+00=2030-03-02 00:00:00+00"}, `2030-01-01[T ]0[01]:00(:00)?(Z|\+01|\+01:00)?`},
	"postgresql name": {PostgreSQLName, []string{"INT=integer", "int8[]=bigint[]", "SETOF bool=setof boolean", "SQL=sql"},
		[]string{"int=int8", "int=int[]", `"Mood"="mood"`, `"char"=char`, "timestamp=timestamptz", "app.int=app.integer", "varchar(9)=varchar"},
		`(setof )?(int|INT4|integer|time|t)(\[\])?`},
	"azure id": {AzureID, []string{"/subscriptions/0/resourceGroups/A=/subscriptions/0/resourcegroups/a"},
		[]string{"/Path/A=/path/a", "/subscriptions/0/servers/s/databases/Shop=/subscriptions/0/servers/s/databases/shop", "/subscriptions/0/x|Name=/subscriptions/0/x|name",
			"/subscriptions/0/providers/Microsoft.DocumentDB/databaseAccounts/a/sqlDatabases/B=/subscriptions/0/providers/Microsoft.DocumentDB/databaseAccounts/a/sqlDatabases/b"}, `/[sS]ubscriptions/[aA|]{1,2}`},
	"affix": {Affixed("/", "."), []string{"/a=a", "/a.=a"}, []string{"//a=/a", "/=", "a..=a.", "a/=a"}, `/{0,2}a?\.{0,2}`},
	"url": {URL, []string{"https://A.example=https://a.example:443/", "HTTP://a?b=http://a/?b"},
		[]string{"https://a/b=https://a/b/", "http://a=https://a", "https://a:80=https://a", "https://a/B=https://a/b", "https://U@a=https://u@a", "https://a//=https://a/"},
		`https?://[aA](:80|:443)?/{0,2}[bB]?`},
	"port range":  {PortRange, []string{"80=80-80"}, []string{"80=80-81", "80=080", "0=0-65535", "70000=70000-70000", "80-=80"}, `[12](-[12])?`},
	"time of day": {TimeOfDay, []string{"4:00=04:00:00"}, []string{"4:00=16:00", "4:0=4:00", "24:00=24:00:00", "4=4:00"}, `0?[12]:[03]0(:0[01])?`},
	"ssh key": {SSHKey, []string{"ssh-rsa AAAAB me@host\n=ssh-rsa AAAAB"},
		[]string{"ssh-rsa AAAAB=ssh-rsa AAAAb", "ssh-rsa AAAAB\nssh-rsa AAAAC=ssh-rsa AAAAB", "restrict ssh-rsa AAAAB=ssh-rsa AAAAB"}, `ssh-rsa AAAA[bB]( x)?\n?`},
	"xml": {XML, []string{"<a>\n  <b />\n</a>\n=<a><b></b></a>", "<a>&gt;</a>=<a>></a>"},
		[]string{"<a><![CDATA[ ]]><b/></a>=<a><b/></a>", "<a> </a>=<a/>", "<a>x <b/> <b/></a>=<a>x <b/><b/></a>", "<a><b/><c/></a>=<a><c/><b/></a>", "<a>&lt;b/&gt;</a>=<a><b/></a>",
			"<a><!--x--></a>=<a/>", "<a/>x=<a/>", "<a></b>=<a/>", "<a>=<a/>", "<a/><a/>=<a/> <a/>", "<p:a/>=<q:a/>", "<!DOCTYPE a><a/>=<a/>"},
		`<a>( |x|<b/>|<b> </b>|<!--c-->|&amp;){0,4}</a>`},
	"aws account": {AWSAccount, []string{"111122223333=arn:aws:iam::111122223333:root"},
		[]string{"111122223333=arn:aws:iam::111122223334:root", "111122223333=arn:aws:iam::111122223333:user/root", "1=arn:aws:iam::1:root"},
		`(arn:aws:iam::)?11112222333[34](:root)?`},
	"azure role": {AzureRole, []string{"/subscriptions/" + guid + roles + guid + "=" + roles + guid},
		[]string{roles + guid + "=" + roles + "1" + guid[1:], "/other" + roles + guid + "=" + roles + guid}, `(/subscriptions/` + guid + `)?` + roles + `[01]` + guid[1:]},
	"azure location": {AzureLocation, []string{"West Europe=westeurope"}, []string{"East US=eastus2"}, `[wW] ?[eE]2?`},
	"google link": {GoogleLink, []string{"https://www.googleapis.com/compute/beta/projects/p/global/networks/n=projects/p/global/networks/n"},
		[]string{"https://example.com/projects/p/x=projects/p/x", "https://storage.googleapis.com/b/projects/p=projects/p", "projects/p/a=projects/P/a"},
		`((https:)?//www\.googleapis\.com/(v1/)?)?projects/[pq](/projects/q)?`},
}

func TestSpellings(t *testing.T) {
	for name, s := range spellings {
		for want, pairs := range map[bool][]string{true: s.same, false: s.different} {
			for _, pair := range pairs {
				if a, b, _ := strings.Cut(pair, "="); s.Same(a, b) != want {
					t.Errorf("%s: Same(%q, %q) is not %v", name, a, b, want)
				}
			}
		}
	}
}

func TestXMLAttributes(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{`<?xml version="1.0"?><a x="1" y='"'/>`, `<a y="&quot;" x="1"/>`}:                      true,
		{`<a x="1"/>`, `<a x="1 "/>`}:                                                           false,
		{`<a x="1" x="2"/>`, `<a x="2" x="1"/>`}:                                                false,
		{`<a x="&#10;"/>`, "<a x=\"\n\"/>"}:                                                     false,
		{`<a xml:space="preserve"><b> <c/></b></a>`, `<a xml:space="preserve"><b><c/></b></a>`}: false,
	} {
		if Spelling(XML).Same(pair[0], pair[1]) != want {
			t.Errorf("%q: want %v", pair, want)
		}
	}
}

func checkIdempotent(t interface{ Fatalf(string, ...any) }, s Spelling, text string) {
	once, ok := s(text)
	if twice, again := s(once); ok && (!again || twice != once) {
		t.Fatalf("%q becomes %q and then %q", text, once, twice)
	}
	if v := value.NewString(text); !ok && !value.Equal(s.Apply(v), v) {
		t.Fatalf("%q does not parse, yet is changed", text)
	}
}

func TestSpellingLaws(t *testing.T) {
	for name, s := range spellings {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			texts := rapid.StringMatching(s.pattern)
			a, b, c := texts.Draw(t, "a"), texts.Draw(t, "b"), texts.Draw(t, "c")
			checkIdempotent(t, s.Spelling, a)
			if s.Same(a, b) != s.Same(b, a) {
				t.Fatal("not symmetric")
			}
			if s.Same(a, b) && s.Same(b, c) && !s.Same(a, c) {
				t.Fatal("not transitive")
			}
		}))
	}
}

func FuzzSpellings(f *testing.F) {
	for _, s := range spellings {
		a, b, _ := strings.Cut(s.same[0], "=")
		f.Add(a)
		f.Add(b)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range spellings {
			checkIdempotent(t, s.Spelling, text)
		}
	})
}

func TestAmountsAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64Range(0, 1<<40).Draw(t, "n")
		for _, c := range []struct {
			Spelling
			big, small string
			factor     int64
		}{{Quantity, "Gi", "Mi", 1024}, {Quantity, "", "m", 1000}, {Duration, "h", "s", 3600}} {
			if !c.Same(fmt.Sprint(n, c.big), fmt.Sprint(n*c.factor, c.small)) || c.Same(fmt.Sprint(n, c.big), fmt.Sprint(n*c.factor+1, c.small)) {
				t.Fatalf("%d%s", n, c.big)
			}
		}
	})
}

func TestARNIsANameOnlyAtHome(t *testing.T) {
	const id = guid
	home := ARN{Partition: "aws", Region: "eu-west-1", Account: "111122223333"}
	for _, c := range []struct {
		arn, prefix string
		home        ARN
		want        string
	}{
		{"arn:aws:iam::111122223333:role/path/web", "role/", home, "web"},
		{"arn:aws:iam::444455556666:role/web", "role/", home, ""},
		{"arn:aws:iam::111122223333:user/web", "role/", home, ""},
		{"arn:aws:iam::111122223333:role/web", "role/", ARN{}, ""},
		{"arn:aws-cn:iam::111122223333:role/web", "role/", home, ""},
		{"arn:aws:kms:eu-west-1:111122223333:key/" + id, "key/", ARN{}, id},
		{"arn:aws:kms:eu-west-2:111122223333:key/" + id, "key/", home, ""},
		{"arn:aws:kms:eu-west-1:111122223333:key/mrk-1234", "key/", ARN{}, ""},
	} {
		arn, _ := ParseARN(c.arn)
		if name, ok := arn.Name(arn.Service, c.prefix, c.home); ok != (c.want != "") || ok && name != c.want {
			t.Errorf("%s in %v: got %q, %v", c.arn, c.home, name, ok)
		}
	}
}

func TestLinksIntoTwoServicesDiffer(t *testing.T) {
	const name = "projects/p/locations/l/instances/i"
	for other, want := range map[string]bool{
		name: true, "https://redis.googleapis.com/v1/" + name: true, "https://www.googleapis.com/redis/v1/" + name: true,
		"//file.googleapis.com/" + name: false, "https://www.googleapis.com/file/v1/" + name: false,
	} {
		if SameGoogleLink("//redis.googleapis.com/"+name, other) != want {
			t.Errorf("%s: want %v", other, want)
		}
	}
}
