#include "MapEditing/Findings/Finding.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <tuple>

#include "Core/Text.h"

namespace talus::check {
namespace {

constexpr int longest_run = 8;
constexpr int most_ranges = 5;

struct LoaderWarning {
    /// Words that tell it from the others.
    std::string_view mark;
    /// Nothing if a check reports the same.
    std::optional<Severity> severity;
    std::string_view remedy;
};

constexpr std::array<LoaderWarning, 8> loader_warnings{{
    {"the scenario has no \"", std::nullopt},
    {"the plugin's folder has no \"", std::nullopt},
    {"the map has no TEXT resource", std::nullopt},
    {", by its corners", std::nullopt},
    {"further warnings are left out", std::nullopt},
    {"not supported, so skipped", Severity::note,
     "Talus plays without it; docs/scenarios.md lists what it supports."},
    {"this plugin is left out", Severity::note, "Correct the plugin if it is meant to be used."},
    {"", Severity::warning, "Correct it, or the level will play without that part."},
}};

std::string text_of(const Finding& finding) {
    std::vector<std::string> where;
    if (finding.level) where.push_back(fmt::format("level {}", *finding.level));
    if (finding.polygon != none) where.push_back(fmt::format("polygon {}", finding.polygon));
    if (finding.at) where.push_back(fmt::format("at {},{}", figure(finding.at->x), figure(finding.at->y)));
    return fmt::format("{}{}: {}: {}{}{} [{}]\n  {}\n", printable(finding.place.file),
                       finding.place.line > 0 ? fmt::format(":{}", finding.place.line) : "",
                       severity_names[static_cast<int>(finding.severity)], fmt::join(where, ", "),
                       where.empty() ? "" : ": ", printable(finding.problem),
                       kind_names[static_cast<int>(finding.kind)], printable(finding.remedy));
}

std::string in_quotes(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_of(const Finding& finding) {
    const auto or_null = [](bool is_there, const std::string& text) { return is_there ? text : "null"; };
    const WorldPoint at = finding.at.value_or(WorldPoint{});
    return fmt::format(R"({{"severity":"{}","kind":"{}","file":{},"line":{},"level":{},"polygon":{},"x":{},"y":{},)"
                       R"("polygons":[{}],"problem":{},"remedy":{}}})",
                       severity_names[static_cast<int>(finding.severity)],
                       kind_names[static_cast<int>(finding.kind)], in_quotes(finding.place.file),
                       or_null(finding.place.line > 0, std::to_string(finding.place.line)),
                       or_null(finding.level.has_value(), std::to_string(finding.level.value_or(0))),
                       or_null(finding.polygon != none, std::to_string(finding.polygon)),
                       or_null(finding.at.has_value(), fmt::format("{:.4f}", at.x)),
                       or_null(finding.at.has_value(), fmt::format("{:.4f}", at.y)),
                       fmt::join(finding.polygons, ","), in_quotes(finding.problem), in_quotes(finding.remedy));
}

}  // namespace

void Report::add(Finding finding) {
    if (finding.kind <= FindingKind::missing_file) {
        const auto [known, is_new] =
            about_files_.try_emplace({finding.place.file, finding.place.line, finding.problem}, findings_.size());
        if (!is_new) {
            if (findings_[known->second].level != finding.level) findings_[known->second].level.reset();
            return;
        }
    }
    findings_.push_back(std::move(finding));
}

void Report::add(const InputError& error, std::optional<int> level, Severity severity) {
    const Diagnostic& problem = error.problem();
    add({.severity = severity,
         .place = problem.place,
         .level = level,
         .problem = problem.text,
         .remedy = problem.remedy});
}

void Report::add(const Warnings& warnings, std::optional<int> level) {
    for (const Diagnostic& problem : warnings.problems()) {
        const LoaderWarning& sort = *std::find_if(
            loader_warnings.begin(), loader_warnings.end(),
            [&](const LoaderWarning& one) { return problem.text.find(one.mark) != std::string::npos; });
        if (!sort.severity) continue;
        add({.severity = *sort.severity,
             .place = problem.place,
             .level = level,
             .problem = problem.text,
             .remedy = std::string(sort.remedy)});
    }
}

int Report::count(Severity severity) const {
    return static_cast<int>(std::count_if(findings_.begin(), findings_.end(), [severity](const Finding& finding) {
        return finding.severity == severity;
    }));
}

std::vector<const Finding*> Report::in_order(bool with_accepted) const {
    std::vector<const Finding*> sorted;
    for (const Finding& finding : findings_) {
        if (with_accepted || finding.severity != Severity::accepted) sorted.push_back(&finding);
    }
    std::stable_sort(sorted.begin(), sorted.end(), [](const Finding* a, const Finding* b) {
        return std::tie(a->severity, a->level, a->kind) < std::tie(b->severity, b->level, b->kind);
    });
    return sorted;
}

std::string Report::as_text(bool in_full) const {
    const std::vector<const Finding*> sorted = in_order(in_full);
    std::string text;
    for (auto first = sorted.begin(); first != sorted.end();) {
        const Finding& head = **first;
        const auto end = std::find_if(first, sorted.end(), [&](const Finding* other) {
            return other->kind != head.kind || other->level != head.level || other->severity != head.severity ||
                   (head.severity == Severity::error && other->place.file != head.place.file);
        });
        const auto last = in_full || end - first <= longest_run + 1 ? end : first + longest_run;
        for (; first != last; ++first) text += text_of(**first);
        if (last != end) text += fmt::format("... and {} more like that; --all lists them.\n", end - last);
        first = end;
    }
    text += fmt::format("Checked {}: {}, {}", counted(levels_, "level"), counted(count(Severity::error), "error"),
                        counted(count(Severity::warning), "warning"));
    if (count(Severity::note) > 0) text += ", " + counted(count(Severity::note), "note");
    if (count(Severity::accepted) > 0)
        text += fmt::format(", {} accepted as deliberate", count(Severity::accepted));
    return text + ".\n";
}

std::string Report::as_json(bool in_full) const {
    std::vector<std::string> entries;
    for (const Finding* finding : in_order(in_full)) entries.push_back(json_of(*finding));
    return fmt::format(R"({{"levels":{},"errors":{},"warnings":{},"notes":{},"accepted":{},"findings":[{}]}})"
                       "\n",
                       levels_, count(Severity::error), count(Severity::warning), count(Severity::note),
                       count(Severity::accepted), fmt::join(entries, ","));
}

std::string figure(double value) {
    return fmt::format("{:g}", std::round(value * 1000) / 1000 + 0.0);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string name_polygons(std::vector<Index> polygons) {
    std::sort(polygons.begin(), polygons.end());
    std::vector<std::string> ranges;
    std::size_t next = 0;
    while (next < polygons.size() && ranges.size() < most_ranges) {
        const Index first = polygons[next++];
        while (next < polygons.size() && polygons[next] == polygons[next - 1] + 1) ++next;
        const Index last = polygons[next - 1];
        ranges.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    }
    return fmt::format("polygon{} {}{}", polygons.size() == 1 ? "" : "s", fmt::join(ranges, ", "),
                       next < polygons.size() ? fmt::format(" and {} more", polygons.size() - next) : "");
}

}  // namespace talus::check
