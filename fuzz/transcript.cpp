// Any bytes, judged as a pasted game of Nim and as a pasted walk.
#include "base/decoding.hpp"
#include "referee/report/nim_report.hpp"
#include "referee/report/walk_report.hpp"
#include "target.hpp"

void fuzz(std::string_view input) {
    using namespace nimwalk::referee;
    const std::string text = nimwalk::decode_text(input);
    for (const Report& report : {check_nim(text, {}), check_walk(text, {})}) {
        require(report.games > 0 || report.verdict(true) != Verdict::pass);
    }
}
