#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace scalelaw::tests {

TEST_CASE("shells prints the rule and its mismatch", "[commands]") {
    const auto two = run_json({"shells", "--dim", "2", "--count", "2", "--digits", "10"});
    CHECK(two["nodes"] == nlohmann::json{"0.2113248654", "0.7886751346"});
    CHECK(two["radii"][0] == "0.4597008434");
    CHECK(two["weights"][1] == "0.5000000000");
    CHECK(two["separating_degree"] == 8);
    CHECK(two["mismatch"] == "0.005555555556");
    CHECK(two["exact_mismatch"] == "1/180");
    CHECK(run_json({"shells", "--dim", "5", "--count", "1", "--law", "gaussian", "--digits",
                    "2"})["mismatch"] == "10");

    const ScratchFolder folder;
    const std::string file = folder.write("moments.txt", "1 1/2 1/3 1/4 1/5");
    CHECK(run_json({"shells", "--count", "2", "--moments", file, "--digits", "10"}) == two);
    CHECK_THAT(refusal({"shells", "--count", "3", "--moments", file}), mentions("need 6 moments"));
}

TEST_CASE("contrast is finite and right at degree one million", "[commands]") {
    // Half of 3^(10^6), whose leading digits come from the integer.
    const auto result = run_json({"contrast", "--scale", "1/2", "--degree", "2e6", "--digits", "8"});
    CHECK(result["contrast"] == "8.9885506e477120");
    CHECK(run_json({"contrast", "--scale", "0.5", "--degree", "4", "--digits", "1"})["hidden_mass"] == "0.4");
}

TEST_CASE("degree gives the law for each kind of site", "[commands]") {
    const auto centre = run_json({"degree", "--scale", "0.1", "--mass", "1e-6", "--digits", "3"});
    CHECK(centre["paper_bound"] == "69.1");
    CHECK(centre["sharp"] == 152);
    CHECK(centre["gaussian_bound"] == 305);
    CHECK(run_json({"degree", "--scale", "0.01", "--mass", "1e-3", "--at", "-1"})["sharp"] == 59);
    const auto cube =
        run_json({"degree", "--scale", "0.2", "--mass", "1e-6", "--dim", "4", "--domain", "cube"});
    CHECK(cube["sharp"] == 152);
    CHECK(cube["sharp_ball"] == 76);
    const auto tie = run_json({"degree", "--scale", "1/2", "--mass", "9/25", "--witness", "--digits", "2"});
    CHECK(tie["sharp"] == 6);
    CHECK(tie["witness"]["mu"][0]["weight"] == "0.36");
    CHECK_THAT(run_program({"degree", "--scale", "0.3", "--mass", "0.01", "--at", "0.3", "--witness"}).out,
               mentions("Two measures"));
}

TEST_CASE("resolve gives degrees and their fit", "[commands]") {
    CHECK(run_json({"resolve", "--scale", "0.1"})["degree"] == 6);
    CHECK(run_json({"resolve", "--scale", "0.1", "--threshold", "0.02"})["degree"] == 4);
    CHECK(run_json({"resolve", "--scale", "0.1", "--count", "16"})["degree"] == 8);
    const auto fit = run_json({"resolve", "--scale", "0.1,0.05,0.02", "--relative"})["fit"];
    CHECK(fit["exponent"] == "-1.0000");
    CHECK(fit["residuals"][0] == "0");
}

TEST_CASE("values out of range exit 2 and name the flag and its range", "[commands]") {
    for (const char* bad : {"nan", "inf", "", "0", "1", "-0.5", "0.1x"}) {
        CHECK_THAT(refusal({"degree", "--scale", bad, "--mass", "0.1"}),
                   mentions("--scale must be a number strictly between 0 and 1"));
        CHECK_THAT(refusal({"degree", "--scale", "0.1", "--mass", bad}),
                   mentions("--mass must be a number strictly between 0 and 1"));
        CHECK_THAT(refusal({"resolve", "--scale", bad}),
                   mentions("--scale must be a number strictly between 0 and 1"));
    }
    for (const char* bad : {"-3", "0", "2.5", "nan", "", "1e9"}) {
        CHECK_THAT(refusal({"shells", "--count", bad}),
                   mentions("--count must be a whole number from 1 to 100000"));
    }
    CHECK_THAT(refusal({"degree", "--scale", "0.1", "--mass", "0.1", "--at", "1.5"}), mentions("--at"));
    CHECK_THAT(refusal({"degree", "--scale", "0.1", "--mass", "0.1", "--at", "0.5", "--dim", "2"}),
               mentions("--dim 1"));
    CHECK_THAT(refusal({"shells", "--count", "2", "--law", "cauchy"}),
               mentions("one of ball, uniform, gaussian"));
    CHECK_THAT(refusal({"shells", "--count", "2", "--format", "yaml"}), mentions("--format must be one of"));
}

TEST_CASE("degree takes lists, and names a bad combination", "[degree]") {
    const auto rows =
        run_json({"degree", "--scale", "0.1", "--mass", "1e-6", "--width", "0,0.05,0.09"})["rows"];
    CHECK((rows[0]["sharp"] == 152 && rows[1]["sharp"] == 176 && rows[2]["sharp"] == 348));
    CHECK(run_json({"degree", "--scale", "0.5", "--mass", "1e-3", "--domain", "sphere", "--dim",
                    "384"})["sharp"] == 17);
    CHECK(
        run_program({"degree", "--scale", "1/2", "--degree", "4", "--digits", "3", "--format", "csv"}).out ==
        "domain,dim,at,width,scale,degree,hidden_mass\nball,1,0,0,0.5,4,0.360\n");
    CHECK_THAT(refusal({"degree", "--scale", "0.1", "--mass", "0.1", "--width", "0.1"}),
               mentions("must be below --scale"));
    CHECK_THAT(refusal({"degree", "--scale", "0.1", "--mass", "0.1", "--degree", "3"}), mentions("two of"));
    CHECK_THAT(refusal({"degree", "--mass", "0.1", "--degree", "1"}), mentions("at no scale"));
    CHECK_THAT(refusal({"degree", "--scale", "0.1", "--mass", "0.1", "--at", "0.5", "--domain", "sphere"}),
               mentions("all places are alike"));
}

} // namespace scalelaw::tests
