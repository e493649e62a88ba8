#include "MapEditing/Findings/Finding.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace talus::check {
namespace {

constexpr int max_ranges = 5;

struct LoaderWarning {
    /// A substring that identifies the warning.
    std::string_view mark;
    /// Empty if a check reports the same problem.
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

}  // namespace

void Report::attempt(std::optional<int> level, const std::function<void()>& work, Severity severity) {
    try {
        work();
    } catch (const InputError& error) {
        add(error, level, severity);
    }
}

void Report::run_level(int number, const std::function<void(Warnings&)>& check) {
    ++levels_;
    if (on_level_) on_level_(number);
    Warnings warnings;
    attempt(number, [&] { check(warnings); });
    add(warnings, number);
}

void Report::add(Finding finding) {
    if (finding.kind <= FindingKind::missing_file) {
        const auto [known, is_new] =
            file_findings_.try_emplace({finding.place.file, finding.place.line, finding.problem}, findings_.size());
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
        const LoaderWarning& sort = *std::ranges::find_if(loader_warnings, [&](const LoaderWarning& one) {
            return problem.text.find(one.mark) != std::string::npos;
        });
        if (!sort.severity) continue;
        add({.severity = *sort.severity,
             .place = problem.place,
             .level = level,
             .problem = problem.text,
             .remedy = std::string(sort.remedy)});
    }
}

int Report::count(Severity severity) const {
    return static_cast<int>(std::ranges::count(findings_, severity, &Finding::severity));
}

std::vector<Finding> Report::findings(bool with_accepted) const {
    std::vector<Finding> sorted = findings_;
    if (!with_accepted)
        std::erase_if(sorted, [](const Finding& one) { return one.severity == Severity::accepted; });
    std::ranges::stable_sort(sorted, {},
                             [](const Finding& one) { return std::tie(one.severity, one.level, one.kind); });
    return sorted;
}

std::string format_number(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return fmt::format("{:g}", std::round(value * scale) / scale + 0.0);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string format_polygons(std::vector<Index> polygons) {
    std::ranges::sort(polygons);
    std::vector<std::string> ranges;
    std::size_t next = 0;
    while (next < polygons.size() && ranges.size() < max_ranges) {
        const Index first = polygons[next++];
        while (next < polygons.size() && polygons[next] == polygons[next - 1] + 1) ++next;
        const Index last = polygons[next - 1];
        ranges.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    }
    return fmt::format("polygon{} {}{}", polygons.size() == 1 ? "" : "s", fmt::join(ranges, ", "),
                       next < polygons.size() ? fmt::format(" and {} more", polygons.size() - next) : "");
}

}  // namespace talus::check
