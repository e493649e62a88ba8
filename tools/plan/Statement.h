// One line of a plan: a keyword, then values, then settings of the form name=value.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Error.h"
#include "Core/Geometry.h"

namespace talus::plan {

/// The two numbers of a setting such as `radii=1,3`.
struct Span {
    double first = 0;
    double second = 0;
};

/// Where a name would do too.
bool is_meant_as_number(std::string_view text);

/// Everything that fails throws InputError with the line.
class Statement {
public:
    Statement(SourceLocation place, std::string_view line);

    bool is_blank() const { return values_.empty() && keyword_.empty(); }
    const std::string& keyword() const { return keyword_; }
    const SourceLocation& place() const { return place_; }

    bool has_values() const { return next_value_ < values_.size(); }
    /// `wanted` says what is missing, if it is.
    std::string take_value(std::string_view wanted);
    std::optional<std::string> take_setting(std::string_view name);
    std::optional<double> take_number(std::string_view name, double least, double most);
    std::optional<Span> take_span(std::string_view name, double least, double most);
    /// The next value: one of `names`, with `_` for `-` if need be, or a number.
    int take_named(std::span<const std::string_view> names, int most);
    /// yes or no; `otherwise` if it is absent.
    bool take_boolean(std::string_view name, bool otherwise = false);
    /// Refuses any value or setting that was not taken.
    void finish() const;

    double to_number(std::string_view text, double least, double most) const;
    /// One number stands for both.
    Span to_span(std::string_view text, double least, double most) const;
    int to_whole(std::string_view text, int least, int most) const;
    bool to_boolean(std::string_view text) const;
    /// `count` coordinates with commas between them, each within the world.
    std::vector<double> to_coordinates(std::string_view text, int count) const;
    WorldPoint to_point(std::string_view text) const;
    /// The position of `text`, in any letter case, among `choices`.
    int to_choice(std::string_view text, std::span<const std::string_view> choices) const;

    [[noreturn]] void refuse(std::string_view problem, std::string_view remedy) const;

private:
    struct Setting {
        std::string name;
        std::string value;
    };

    SourceLocation place_;
    std::string keyword_;
    std::vector<std::string> values_;
    std::size_t next_value_ = 0;
    std::vector<Setting> settings_;
    std::vector<std::string_view> asked_for_;
};

}  // namespace talus::plan
