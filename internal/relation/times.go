package relation

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const day = 24 * time.Hour

// Seconds reads a duration as Vault does: a whole number of seconds, a whole number
// of days as in 30d, or Go's 1h30m. It leaves a fraction of a second alone.
func Seconds(text string) (string, bool) {
	duration, ok := parseSeconds(text)
	if !ok || duration < 0 || duration%time.Second != 0 {
		return "", false
	}
	return strconv.FormatInt(int64(duration/time.Second), 10), true
}

func parseSeconds(text string) (time.Duration, bool) {
	digits, inDays := strings.CutSuffix(text, "d")
	if !allDigits(digits) {
		duration, err := time.ParseDuration(text)
		return duration, err == nil
	}

	unit := time.Second
	if inDays {
		unit = day
	}
	count, err := strconv.ParseInt(digits, 10, 64)
	duration := time.Duration(count) * unit
	overflows := int64(duration/unit) != count
	return duration, err == nil && !overflows && !mayBeOctal(digits)
}

// anySeconds is Seconds, and also reads ISO 8601's PT1H.
func anySeconds(text string) (string, bool) {
	if iso, ok := Duration(text); ok && strings.HasPrefix(iso, "PT") {
		text = strings.Trim(iso, "PTS")
	}
	return Seconds(text)
}

// timestampParts matches a date, and then a time of day and a zone if they are there.
var timestampParts = regexp.MustCompile(
	`^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$`)

// splitTimestamp returns the date and time in the form of RFC 3339, and the zone, which may be "".
func splitTimestamp(text string) (local, zone string, ok bool) {
	parts := timestampParts.FindStringSubmatch(text)
	if parts == nil {
		return "", "", false
	}
	date, minutes, seconds, zone := parts[1], parts[2], parts[3], parts[4]
	local = date + "T" + cmp.Or(minutes, "00:00") + cmp.Or(seconds, ":00")

	if zone == "" {
		return local, "", true
	}
	if zone == "Z" || zone == "UTC" {
		return local, "Z", true
	}
	hours, zoneMinutes := zone[:3], strings.TrimPrefix(zone[3:], ":")
	return local, hours + ":" + cmp.Or(zoneMinutes, "00"), true
}

// SQLTimestamp is Timestamp, and also reads 2030-01-01 00:00:00+00. It leaves a time
// with no zone alone, since that depends on the server's.
func SQLTimestamp(text string) (string, bool) {
	local, zone, ok := splitTimestamp(text)
	if !ok || zone == "" {
		return "", false
	}
	return Timestamp(local + zone)
}

// sameInstant reports whether two texts may be one moment. A date is its first
// moment, and a time with no zone is in UTC or in the zone of the other.
func sameInstant(a, b string) bool {
	localA, zoneA, isA := splitTimestamp(fromEpoch(a))
	localB, zoneB, isB := splitTimestamp(fromEpoch(b))
	if !isA || !isB {
		return false
	}
	sameWhenMissingIs := func(zone string) bool {
		return Spelling(Timestamp).Same(localA+cmp.Or(zoneA, zone), localB+cmp.Or(zoneB, zone))
	}
	return sameWhenMissingIs("Z") || sameWhenMissingIs(cmp.Or(zoneA, zoneB))
}

// fromEpoch writes Unix time since 2001 as a timestamp, and leaves other text alone.
func fromEpoch(text string) string {
	const digitsSince2001 = 10
	seconds, err := strconv.ParseInt(text, 10, 64)
	if err != nil || len(text) != digitsSince2001 || !allDigits(text) || mayBeOctal(text) {
		return text
	}
	return time.Unix(seconds, 0).UTC().Format(time.RFC3339)
}
