#pragma once

#include <fmt/core.h>

#include <map>
#include <string>
#include <string_view>

#include "Core/Statement.h"
#include "Core/Text.h"
#include "Platform/Encoding.h"

namespace talus::plan {

/// The named definitions of one kind in a plan. Names ignore letter case.
template <typename Value>
class SymbolTable {
public:
    explicit SymbolTable(std::string_view kind) : kind_(kind) {}

    // NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved.
    Value& define(const Statement& line, const std::string& name, Value value) {
        const auto [entry, is_new] = values_.try_emplace(case_folded(name), std::move(value));
        if (!is_new)
            line.fail(fmt::format("there is already a {} called {}", kind_, excerpt(name)), "Choose another name.");
        return entry->second;
    }

    const Value& find(const Statement& line, const std::string& name) const {
        const auto found = values_.find(case_folded(name));
        if (found != values_.end()) return found->second;
        std::vector<std::string_view> known;
        known.reserve(values_.size());
        for (const auto& entry : values_) known.push_back(entry.first);
        line.fail(
            fmt::format(
                "there is no {} called {}{}", kind_, excerpt(name),
                known.empty() ? "" : fmt::format("; did you mean {}?", closest_name(case_folded(name), known))),
            fmt::format("Define it above this line, with `{} {} ...`.", kind_, excerpt(name)));
    }

private:
    std::string_view kind_;
    std::map<std::string, Value> values_;
};

}  // namespace talus::plan
