package relation

import (
	"math/big"
	"strconv"
	"strings"
	"time"
)

// longestAmount keeps exact arithmetic cheap on hostile input.
const longestAmount = 64

// decimal splits text into a leading plain decimal and the rest.
func decimal(text string) (amount *big.Rat, rest string, ok bool) {
	unsigned := strings.TrimPrefix(text, "-")
	rest = strings.TrimLeft(unsigned, "0123456789.")
	digits := unsigned[:len(unsigned)-len(rest)]
	if len(text) > longestAmount || !allDigits(strings.Replace(digits, ".", "", 1)) {
		return nil, "", false
	}
	amount, ok = new(big.Rat).SetString(text[:len(text)-len(rest)])
	return amount, rest, ok
}

// exactly writes a product of decimals and whole numbers with no rounding.
func exactly(amount *big.Rat) string {
	digits, _ := amount.FloatPrec()
	return amount.FloatString(digits)
}

func power(base int64, exponent int) *big.Rat {
	magnitude := big.NewInt(int64(max(exponent, -exponent)))
	result := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(base), magnitude, nil))
	if exponent < 0 {
		result.Inv(result)
	}
	return result
}

// scientific reads the e3 of 1e3.
func scientific(suffix string) (*big.Rat, bool) {
	if suffix == "" {
		return big.NewRat(1, 1), true
	}
	if suffix[0] != 'e' && suffix[0] != 'E' {
		return nil, false
	}
	exponent, err := strconv.Atoi(suffix[1:])
	if err != nil || exponent > longestAmount || exponent < -longestAmount {
		return nil, false
	}
	return power(10, exponent), true
}

// scaled reads a decimal and a suffix, and writes the decimal times the factor that scale gives for the suffix.
func scaled(text string, scale func(suffix string) (*big.Rat, bool)) (string, bool) {
	amount, suffix, ok := decimal(text)
	if !ok || mayBeOctal(text) {
		return "", false
	}
	factor, ok := scale(suffix)
	if !ok {
		return "", false
	}
	text = exactly(amount.Mul(amount, factor))
	return text, len(text) <= longestAmount
}

// mayBeOctal tells a number such as 010, which is eight to some readers.
func mayBeOctal(text string) bool {
	digits := strings.TrimPrefix(text, "-")
	return len(digits) > 1 && digits[0] == '0' && isDigit(rune(digits[1]))
}

// Number reads a decimal number exactly: 1.0 is 1, and 2^53+1 is not 2^53.
func Number(text string) (string, bool) { return scaled(text, scientific) }

var (
	decimalSuffixes = map[string]int{"n": -9, "u": -6, "m": -3, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
	binarySuffixes  = map[string]int{"Ki": 10, "Mi": 20, "Gi": 30, "Ti": 40, "Pi": 50, "Ei": 60}
)

// Quantity reads a Kubernetes quantity: 4096Mi is 4Gi, and 500m is 0.5.
func Quantity(text string) (string, bool) {
	return scaled(text, func(suffix string) (*big.Rat, bool) {
		if exponent, ok := decimalSuffixes[suffix]; ok {
			return power(10, exponent), true
		}
		if exponent, ok := binarySuffixes[suffix]; ok {
			return power(2, exponent), true
		}
		return scientific(suffix)
	})
}

// StoredQuantity is Quantity within one notation: binary, decimal or with an
// exponent. The server keeps the notation, so going from 1Gi to 1073741824
// changes a pod template, and a StatefulSet or DaemonSet replaces its pods.
func StoredQuantity(text string) (string, bool) {
	amount, ok := Quantity(text)
	if !ok {
		return "", false
	}
	_, suffix, _ := decimal(text)
	_, isDecimal := decimalSuffixes[suffix]
	_, isBinary := binarySuffixes[suffix]

	switch {
	case isBinary:
		bytes, _ := new(big.Rat).SetString(amount) // Quantity wrote it
		amount = exactly(bytes.Quo(bytes, power(2, binarySuffixes["Ki"]))) + "Ki"
	case suffix != "" && !isDecimal:
		amount += "e0"
	}
	return amount, len(amount) <= longestAmount
}

// Units reads an amount with an optional unit, in any case, whose size in the
// bare unit is given: with vcpu at 1024, "0.5 vCPU" is "512".
func Units(sizes map[string]int64) Spelling {
	return func(text string) (string, bool) {
		return scaled(text, func(suffix string) (*big.Rat, bool) {
			if suffix == "" {
				return big.NewRat(1, 1), true
			}
			unit, _ := Case(strings.TrimPrefix(suffix, " "))
			size, known := sizes[unit]
			return big.NewRat(size, 1), known
		})
	}
}

// Days count only where a service says that they are 24 hours long, so they
// are read in ISO 8601 alone; months and years have no fixed length.
var (
	goUnits = map[string]time.Duration{
		"h": time.Hour, "m": time.Minute, "s": time.Second, "ms": time.Millisecond, "us": time.Microsecond, "ns": 1,
	}
	isoDateUnits = map[string]time.Duration{"W": 7 * 24 * time.Hour, "D": 24 * time.Hour}
	isoTimeUnits = map[string]time.Duration{"H": time.Hour, "M": time.Minute, "S": time.Second}
)

// Duration reads "1h30m" and ISO 8601's "PT90M". The two notations stay apart,
// since no service takes both in one place.
func Duration(text string) (string, bool) {
	total := new(big.Rat)
	iso, isISO := strings.CutPrefix(text, "P")
	if !isISO {
		ok := text != "" && addDurations(total, text, goUnits)
		return seconds(total, "", "s", ok)
	}
	date, clock, _ := strings.Cut(iso, "T")
	ok := date+clock != "" && addDurations(total, date, isoDateUnits) && addDurations(total, clock, isoTimeUnits)
	return seconds(total, "PT", "S", ok)
}

// seconds writes a total, which is valid if it was read whole and is not too long.
func seconds(total *big.Rat, prefix, suffix string, ok bool) (string, bool) {
	if !ok {
		return "", false
	}
	text := prefix + exactly(total) + suffix
	return text, len(text) <= longestAmount
}

// addDurations adds each amount in text, such as the 1h and 30m of 1h30m, to a total of seconds.
func addDurations(total *big.Rat, text string, units map[string]time.Duration) bool {
	for text != "" {
		amount, rest, ok := decimal(text)
		if !ok || text[0] == '-' {
			return false
		}
		text = strings.TrimLeftFunc(rest, func(r rune) bool { return !isDigit(r) && r != '.' })
		size, known := units[rest[:len(rest)-len(text)]]
		if !known {
			return false
		}
		total.Add(total, amount.Mul(amount, big.NewRat(int64(size), int64(time.Second))))
	}
	return true
}

// Timestamp reads an RFC 3339 instant, in any zone.
func Timestamp(text string) (string, bool) {
	const longestExact = len("2006-01-02T15:04:05.999999999Z")
	instant, err := time.Parse(time.RFC3339Nano, text)
	if err != nil || instant.Year() < 1 || instant.Year() > 9998 {
		return "", false
	}
	// Go drops digits beyond nanoseconds.
	if zone := strings.LastIndexAny(text, "Z+-"); zone >= longestExact {
		return "", false
	}
	return instant.UTC().Format(time.RFC3339Nano), true
}
