"""General English that the marker knows. Nothing here belongs to one data set."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


UP = word_set("""
    above add added adding additional adds advantage bigger bonus boost boosted boosting boosts
    bump bumped bumps climb climbed climbing climbs dearer deeper denser doubling exceed exceeds
    expands expensive extend extends extra gain gained gaining gains greater grew grow growing
    grown grows growth heavier higher hike hikes hotter increase increased increases increasing
    increment inflates jump jumped jumping jumps larger lengthens lift lifted lifting lifts longer
    more older outearn plus positive premium pricier raise raised raises raising richer rise rises
    rising rose soars steeper stronger surges swells tacks taller thicker up uplift upping upward
    warmer wetter wider
""")
DOWN = word_set("""
    below cheaper chops closer colder cooler cooling cut cuts cutting decline declined declines
    declining decrease decreased decreases decreasing deducts deficit dents depreciates depresses
    diminish diminishes diminishing dip dipped dips down downward drier drop dropped dropping drops
    earlier erode erodes fall falling falls fell fewer flatter knock knocking knocks less lessen
    lessens lighten lighter lose loses losing loss lost lower lowered lowering lowers minus
    narrower nearer negative newer off penalty plunges poorer reduce reduced reduces reducing
    reduction remove removes removing sag sags save saves shallower shave shaved shaves shaving
    shed sheds shortens shorter shortfall shrank shrink shrinking shrinks sink sinks slash slashed
    slashes slashing slides slips smaller sooner subtract subtracted subtracting subtracts thinner
    trail trails trim trimmed trimming trims tumbles weaker younger
""")
FUNCTION_WORDS = word_set("""
    a about an and are as at be because been but by do does each every for from has have i if in
    is it its no not of on or per since so than that the there this to was we when which will with
    would
""")
# Words that say nothing of which variable is meant.
FILLER = FUNCTION_WORDS | word_set("""
    amount annual average count current daily day days dummy hour hourly hours index indicator
    level log mean measure month monthly non number one other people percent percentage rate real
    share status style total type value variable week weekly whether without year years
""")
JARGON = word_set("""
    H0 H1 alpha anova baseline beta ceteris coefficient coefficients confidence constant
    correlation decrease dependent dummy effect elasticity error estimate explained f fit goodness
    heteroskedasticity holding hypothesis increase independent intercept interval linear model
    multicollinearity ols p population predicted prediction predictor predictors reference
    regression reject residual rsquared sample sd se significance significant slope standardized
    statistic t test unit units variable variables variance variation
""")
CUES = word_set("""
    accept accepted accounted accounting accounts added adjust adjusted adjusting affect affects
    alternative average being between biggest billion cents chance change changes coefficient
    coefficients compared confidence confident constant contain contains controlled controlling
    correlation cost costs could count counts county create critical decade degree degrees
    dependent depends deviation deviations difference different diminishing dollar dollars effect
    equal error estimate everything evidence except exclude excludes expect expected explain
    explained explaining explains explanatory fixed grade great highest holding holds hours
    hypothesis important include includes independent individual individually insignificant
    intercept interval jointly keeping large largest later leads least level lower lowest matters
    means meant might million millions minutes model month months never nonzero often other others
    ounces percent percentage points population pounds power predict predicted prediction
    predictions predictor predictors predicts probability prove proved proves raised rates rather
    really reflect reject rejected rejecting related relationship remain remains respect same
    sample shaving should shrinking significance significant significantly signify since slope
    slopes smaller standard standardised standardized standardizing statistic statistical
    statistically statistics stays still subject taken takes their there these think those though
    thought thousand thousands through times together unchanged unexplained units unrelated until
    using value values variability variables variance variation where which while whole would
""")
SYNONYMS = [
    word_set(group)
    for group in (
        "price cost worth value sell sold pay valuation",
        "wage pay paid earn earning salary income compensation make paycheck",
        "education school schooling educated study college",
        "experience workforce",
        "remuneration salary",
        "tenure seniority",
        "gender sex",
        "man male guy boy son father dad",
        "woman female girl daughter lady mother mom mum",
        "house home property dwelling",
        "size area footage space surface sqft",
        "lot land plot yard",
        "weight mass weigh heavy heavier lighter",
        "height tall taller",
        "age old older younger",
        "sale revenue turnover sell sold",
        "score grade mark result",
        "bedroom bed",
        "bathroom bath",
        "child kid",
        "temperature temp hotter warmer colder",
        "spending expenditure spend budget",
        "advertising ad ads advert marketing",
        "car vehicle automobile",
        "horsepower power",
        "transmission gearbox",
        "firm company",
        "married wed spouse",
        "single unmarried",
        "urban city",
        "rural countryside",
        "economy efficiency mileage",
        "smoking cigarette smoke",
        "unemployment jobless",
        "disease illness condition",
        "manual stick",
        "automatic auto",
    )
]
# Each unit's dimension, and its size in that dimension's base.
_SIZES: dict[str, dict[str, float]] = {
    "money": {
        "dollar $ usd buck quid euro € eur £ gbp ¥ yen ₹ rupee rs inr": 1,
        "cent penny pence": 0.01,
    },
    "percent": {"%": 1},
    "pp": {"pp": 1, "bp": 0.01},
    "mass": {
        "g gram gramme": 1,
        "kg kilogram kilo": 1e3,
        "mg milligram": 1e-3,
        "oz ounce": 28.3495,
        "lb lbs pound": 453.592,
        "tonne ton": 1e6,
        "quintal": 1e5,
        "microgram mcg": 1e-6,
    },
    "time": {
        "millisecond ms msec": 1 / 60_000,
        "second sec secs s": 1 / 60,
        "minute min": 1,
        "hour hr hrs h": 60,
        "day": 1_440,
        "week wk wks": 10_080,
        "fortnight": 20_160,
        "month mo mth": 43_830,
        "year yr yrs": 525_960,
        "decade": 5_259_600,
    },
    "length": {
        "mm millimetre millimeter": 1e-3,
        "cm centimetre centimeter": 1e-2,
        "metre meter": 1,
        "km kilometre kilometer": 1e3,
        "inch inches": 0.0254,
        "foot ft": 0.3048,
        "mile mi": 1_609.34,
    },
    "area": {"sqft": 1, "sqm": 10.7639, "acre": 43_560, "hectare ha": 107_639},
    "volume": {
        "cbm": 1e3,
        "litre liter l": 1,
        "ml millilitre milliliter": 1e-3,
        "gallon gal": 3.78541,
    },
    "energy": {
        "wh watthour": 1,
        "kwh kilowatthour": 1e3,
        "mwh megawatthour": 1e6,
        "gwh gigawatthour": 1e9,
    },
    "power": {"watt": 1, "kw kilowatt": 1e3, "mw megawatt": 1e6, "hp horsepower": 745.7},
    "data": {"kb kilobyte": 1e-3, "mb megabyte": 1, "gb gigabyte gig": 1e3, "tb terabyte": 1e6},
    "food": {"kcal calorie kilocalorie cal": 1},
    "pressure": {"mmhg": 133.322, "kpa kilopascal": 1e3, "mpa megapascal": 1e6, "psi": 6_894.76},
    "degree": {"degree ° deg celsius kelvin": 1},
    "fahrenheit": {"fahrenheit": 1},
    "sd": {"sd": 1},
    "times": {"times fold": 1},
    "unit": {"unit": 1},
    "point": {"point pt pts mark": 1},
}
UNITS = {
    name: (dimension, size)
    for dimension, sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in names.split()
}
SCALES = {"hundred": 1e2, "thousand": 1e3, "k": 1e3, "grand": 1e3, "million": 1e6, "m": 1e6}
SCALES |= {
    "lakh": 1e5,
    "crore": 1e7,
    "mn": 1e6,
    "mil": 1e6,
    "mio": 1e6,
    "billion": 1e9,
    "bn": 1e9,
    "b": 1e9,
    "bil": 1e9,
    "trillion": 1e12,
}
