#include "map/check/Acceptance.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Core/Text.h"
#include "Files/Encoding.h"

namespace talus::check {
namespace {

constexpr std::string_view opening = "<!--";
constexpr std::string_view closing = "-->";
constexpr std::string_view mark = "check:";
/// How far from a finding its point may be.
constexpr Units leeway = units_per_world;

struct Written {
    Acceptance acceptance;
    std::optional<std::int64_t> level;
};

/// Throws FormatError.
Written parse(std::string_view text) {
    const std::vector<std::string_view> words = split(text.substr(0, text.find(';')), " \t\n,");
    if (words.size() < 2 || words[0] != "accept") throw FormatError("it does not say what to accept");
    const std::span acceptable = std::span(kind_names).subspan(static_cast<int>(Kind::stale_height));
    if (std::count(acceptable.begin(), acceptable.end(), words[1]) == 0) {
        throw FormatError(fmt::format("\"{}\" is not a kind that can be accepted; did you mean {}?", excerpt(words[1]),
                                      nearest_name(words[1], acceptable)));
    }
    Written written{{static_cast<Kind>(std::find(kind_names.begin(), kind_names.end(), words[1]) - kind_names.begin())}};
    const auto word = [&](std::size_t i) { return i < words.size() ? words[i] : ""; };
    for (std::size_t i = 2; i < words.size(); i += words[i] == "at" ? 3 : 2) {
        const std::optional<double> x = parse_number(word(i + 1));
        const std::optional<double> y = parse_number(word(i + 2));
        if (words[i] == "level" && !written.level && parse_integer(word(i + 1))) {
            written.level = parse_integer(word(i + 1));
        } else if (words[i] == "at" && !written.acceptance.at && x && y &&
                   std::max(std::abs(*x), std::abs(*y)) <= world_limit) {
            written.acceptance.at = WorldPoint{*x, *y};
        } else {
            throw FormatError(fmt::format("it makes no sense from \"{}\" on", excerpt(words[i])));
        }
    }
    return written;
}

}  // namespace

bool Acceptance::covers(const Level& level, const Finding& finding) const {
    if (finding.kind != kind || !at) return finding.kind == kind;
    const Point p = world_to_units(*at);
    return (finding.at && length_of(world_to_units(*finding.at) - p) <= leeway) ||
           std::any_of(finding.polygons.begin(), finding.polygons.end(), [&](Index polygon) {
               const Outline outline = level.polygons[polygon].corners;
               return contains(outline, p) || is_near_an_edge(p, outline, leeway);
           });
}

void read_acceptances(const std::string& file, ByteView bytes, std::optional<int> level,
                      std::vector<Acceptance>& acceptances, Report& report) {
    const std::string lowered = lower_case(decode_text(bytes));
    std::string_view rest = lowered;
    int line = 1;
    for (std::size_t start = 0; (start = rest.find(opening)) != std::string_view::npos;) {
        const std::size_t end = std::min(rest.find(closing, start + opening.size()), rest.size());
        const std::string_view comment = trimmed(rest.substr(0, end).substr(start + opening.size()));
        const Place place{file, line + static_cast<int>(std::count(rest.begin(), rest.begin() + start, '\n'))};
        line += static_cast<int>(std::count(rest.begin(), rest.begin() + end, '\n'));
        rest.remove_prefix(end);
        if (!comment.starts_with(mark)) continue;
        try {
            const Written written = parse(comment.substr(mark.size()));
            if (!level || !written.level || *written.level == *level) acceptances.push_back(written.acceptance);
        } catch (const FormatError& error) {
            report.add({.place = place,
                        .problem = fmt::format("this comment is ignored: {}", error.what()),
                        .remedy = "Write it as <!-- check: accept KIND level N at X,Y; the reason -->. All that "
                                  "follows KIND may be left out."});
        }
    }
}

}  // namespace talus::check
