#pragma once

#include <set>
#include <string>
#include <vector>

#include "Shell/Menus/MenuPages.h"

namespace talus {

/// Toasts and warnings. Each warning is reported once in a run of the program.
class Notices {
public:
    void toast(std::string text);
    void draw_toast(Overlay& overlay, double seconds);

    /// Prints the warnings not reported before to standard error, and returns them.
    std::vector<std::string> print_new(const Warnings& warnings);
    /// Empties `warnings`, printing the new ones and showing the first few of them in a dialog.
    void show_new(Warnings& warnings, MenuPages& pages);

private:
    std::string toast_;
    double toast_seconds_left_ = 0;
    std::set<std::string> reported_;
};

}  // namespace talus
