#include "MapEditing/Findings/AcceptComments.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "Core/Text.h"
#include "MML/Xml/XmlScanner.h"
#include "Platform/Encoding.h"

namespace talus::check {
namespace {

constexpr std::string_view opening = "<!--";
constexpr std::string_view closing = "-->";
constexpr std::string_view mark = "check:";
/// How far a rule's point may be from the finding.
constexpr Units accept_distance = units_per_world;

/// Parses the words after `check:`. Throws FormatError.
AcceptComment parse(std::string_view text) {
    const std::vector<std::string_view> words = split(text.substr(0, text.find(';')), " \t\n,");
    if (words.size() < 2 || words[0] != "accept") throw FormatError("it does not say what to accept");
    const std::span acceptable = std::span(kind_names).subspan(static_cast<int>(FindingKind::stale_height));
    if (std::ranges::count(acceptable, words[1]) == 0) {
        throw FormatError(fmt::format("\"{}\" is not a kind that can be accepted; did you mean {}?",
                                      excerpt(words[1]), closest_name(words[1], acceptable)));
    }
    AcceptComment written{{static_cast<FindingKind>(std::ranges::find(kind_names, words[1]) - kind_names.begin())}};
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

std::string words_of(const AcceptComment& comment) {
    std::string words = fmt::format("accept {}", kind_names[static_cast<int>(comment.acceptance.kind)]);
    if (comment.level) words += fmt::format(" level {}", *comment.level);
    if (const auto& at = comment.acceptance.at)
        words += fmt::format(" at {},{}", format_number(at->x), format_number(at->y));
    return words;
}

struct FoundComment {
    /// The comment's text, with its delimiters.
    std::string_view source;
    /// Empty if the comment is malformed; `problem` then says why.
    std::optional<AcceptComment> comment;
    std::string problem;
};

/// The text need not be well-formed, and may be in any encoding that extends ASCII.
std::vector<FoundComment> find_comments(std::string_view text) {
    std::vector<FoundComment> all;
    for_each_tag(text, [&](const XmlTag& tag) {
        FoundComment found{text.substr(tag.start, tag.end - tag.start)};
        if (tag.kind != XmlTag::Kind::comment || !found.source.substr(opening.size()).ends_with(closing)) return;
        const std::string_view body = found.source.substr(opening.size());
        const std::string inside = lower_case(decode_text(ByteView(body.substr(0, body.size() - closing.size()))));
        if (!trimmed(inside).starts_with(mark)) return;
        try {
            found.comment = parse(trimmed(inside).substr(mark.size()));
        } catch (const FormatError& error) {
            found.problem = error.what();
        }
        all.push_back(std::move(found));
    });
    return all;
}

}  // namespace

bool AcceptRule::covers(const Level& level, const Finding& finding) const {
    if (finding.kind != kind || !at) return finding.kind == kind;
    const Point p = world_to_units(*at);
    return (finding.at && length_of(world_to_units(*finding.at) - p) <= accept_distance) ||
           std::ranges::any_of(finding.polygons, [&](Index polygon) {
               const Outline outline = level.polygons[polygon].corners;
               return contains(outline, p) || is_near_an_edge(p, outline, accept_distance);
           });
}

bool is_subset_of(const std::vector<AcceptRule>& some, const std::vector<AcceptRule>& others) {
    std::set<std::string> known;
    for (const AcceptRule& other : others) known.insert(words_of({other}));
    return std::ranges::all_of(some, [&](const AcceptRule& one) { return known.contains(words_of({one})); });
}

AcceptComments::AcceptComments(ByteView file, bool respects_levels) {
    const std::string text = decode_text(file);
    int line = 1;
    std::ptrdiff_t counted_to = 0;
    for (const FoundComment& found : find_comments(text)) {
        if (!found.comment) {
            const std::ptrdiff_t offset = found.source.data() - text.data();
            line += static_cast<int>(std::count(text.begin() + counted_to, text.begin() + offset, '\n'));
            counted_to = offset;
            malformed_.emplace_back(line, found.problem);
            continue;
        }
        const std::optional<std::int64_t>& level = found.comment->level;
        Group& group = respects_levels && level ? by_level_[*level] : for_every_level_;
        group.accept_rules.push_back(found.comment->acceptance);
        group.text.append(found.source).append("\n");
    }
}

std::vector<AcceptRule> AcceptComments::for_level(int number) const {
    std::vector<AcceptRule> all = for_every_level_.accept_rules;
    if (const auto own = by_level_.find(number); own != by_level_.end())
        all.insert(all.end(), own->second.accept_rules.begin(), own->second.accept_rules.end());
    return all;
}

std::string AcceptComments::text_for(std::span<const int> numbers) const {
    std::string text = for_every_level_.text;
    for (const int number : numbers) {
        if (const auto own = by_level_.find(number); own != by_level_.end()) text += own->second.text;
    }
    return text;
}

Bytes edit_accept_comments(ByteView file, const std::function<bool(AcceptComment&)>& edit) {
    const std::string text = editable_text(file);
    std::string edited;
    std::size_t copied = 0;
    for (const FoundComment& found : find_comments(text)) {
        if (!found.comment) continue;
        const auto start = static_cast<std::size_t>(found.source.data() - text.data());
        edited += text.substr(copied, start - copied);
        copied = start + found.source.size();
        AcceptComment comment = *found.comment;
        if (!edit(comment)) continue;
        const std::size_t reason = found.source.find(';');
        if (words_of(comment) == words_of(*found.comment)) {
            edited += found.source;
        } else {
            edited += fmt::format("{} {} {}{}", opening, mark, words_of(comment),
                                  reason == std::string_view::npos ? " -->" : found.source.substr(reason));
        }
    }
    return encoded_like(file, edited + text.substr(copied));
}

std::string accept_comments_text(ByteView file, const std::function<bool(const AcceptComment&)>& is_wanted) {
    const std::string text = decode_text(file);
    std::string comments;
    for (const FoundComment& found : find_comments(text)) {
        if (found.comment && is_wanted(*found.comment)) comments.append(found.source).append("\n");
    }
    return comments;
}

void AcceptComments::report_malformed(const std::string& file, Report& report) const {
    for (const auto& [line, problem] : malformed_) {
        report.add({.place = SourceLocation{file, line},
                    .problem = fmt::format("this comment is ignored: {}", problem),
                    .remedy = "Write it as <!-- check: accept KIND level N at X,Y; the reason -->. All that "
                              "follows KIND may be left out."});
    }
}

}  // namespace talus::check
