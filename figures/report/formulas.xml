<!-- The key formulas of the HTML report, by claim. -->
<formulas>
  <claim id="radial.kurtosis">
    <math displaystyle="true">
      <mi>b</mi><mo>=</mo>
      <msup><mi>d</mi><mn>2</mn></msup>
      <mrow><mo>(</mo><mn>1</mn><mo>+</mo><mfrac><mrow><mi>Var</mi><mspace width="0.17em"/><msup><mi>R</mi>
      <mn>2</mn></msup></mrow><mrow><msup><mrow><mo stretchy="false">(</mo><mi mathvariant="normal">E</mi>
      <msup><mi>R</mi><mn>2</mn></msup><mo stretchy="false">)</mo></mrow><mn>2</mn></msup></mrow></mfrac>
      <mo>)</mo></mrow>
    </math>
  </claim>
  <claim id="mixture.kurtosis">
    <math displaystyle="true">
      <mi>b</mi><mo>=</mo><mi>d</mi><mo stretchy="false">(</mo><mi>d</mi><mo>+</mo><mn>2</mn>
      <mo stretchy="false">)</mo><mo>−</mo>
      <mfrac><mrow><mn>2</mn><msup><mi>a</mi><mn>4</mn></msup></mrow><mrow><msup><mrow>
      <mo stretchy="false">(</mo><msup><mi>a</mi><mn>2</mn></msup><mo>+</mo><msup><mi>w</mi><mn>2</mn>
      </msup><mo stretchy="false">)</mo></mrow><mn>2</mn></msup></mrow></mfrac>
    </math>
  </claim>
  <claim id="shells.moments">
    <math displaystyle="true">
      <msup><mi>N</mi><mo>∗</mo></msup>
      <mo>=</mo><mn>4</mn><mi>b</mi>
    </math>
    <math displaystyle="true">
      <mtext>shortfall</mtext>
      <mo>=</mo>
      <mfrac><mi>d</mi><mrow><mn>4</mn><mi>b</mi><mo>+</mo><mi>d</mi></mrow></mfrac>
      <msup><mrow><mrow><mo>[</mo><mfrac><mrow><mi>b</mi><mi>!</mi><mspace width="0.17em"/>
      <mi mathvariant="normal">Γ</mi><mo stretchy="false">(</mo><mi>b</mi><mo>+</mo><mi>d</mi><mi>/</mi>
      <mn>2</mn><mo stretchy="false">)</mo></mrow><mrow><mi mathvariant="normal">Γ</mi>
      <mo stretchy="false">(</mo><mn>2</mn><mi>b</mi><mo>+</mo><mi>d</mi><mi>/</mi><mn>2</mn>
      <mo stretchy="false">)</mo></mrow></mfrac><mo>]</mo></mrow></mrow><mn>2</mn></msup>
    </math>
  </claim>
  <claim id="chebyshev.contrast">
    <math displaystyle="true">
      <msub><mi>T</mi><mi>m</mi></msub>
      <mrow><mo>(</mo><mfrac><mrow><mn>1</mn><mo>+</mo><msup><mi>ε</mi><mn>2</mn></msup></mrow><mrow>
      <mn>1</mn><mo>−</mo><msup><mi>ε</mi><mn>2</mn></msup></mrow></mfrac><mo>)</mo></mrow>
      <mo>=</mo><mi>cosh</mi><mo stretchy="false">(</mo><mn>2</mn><mi>m</mi><mspace width="0.17em"/>
      <mi>artanh</mi><mspace width="0.17em"/><mi>ε</mi><mo stretchy="false">)</mo>
    </math>
    <math displaystyle="true">
      <mi>m</mi><mo>=</mo><mo stretchy="false">⌊</mo><mi>N</mi><mi>/</mi><mn>2</mn>
      <mo stretchy="false">⌋</mo>
    </math>
  </claim>
  <claim id="law.centre">
    <math displaystyle="true">
      <msup><mi>N</mi><mo>∗</mo></msup>
      <mo>=</mo><mn>2</mn>
      <mrow><mo>⌊</mo><mfrac><mrow><mi>arcosh</mi><mo stretchy="false">(</mo><mn>1</mn><mi>/</mi><msqrt>
      <mi>f</mi></msqrt><mo stretchy="false">)</mo></mrow><mrow><mi>artanh</mi><mspace width="0.17em"/>
      <mi>ε</mi></mrow></mfrac><mo>⌋</mo></mrow>
      <mo>+</mo><mn>2</mn>
    </math>
    <math displaystyle="true">
      <msup><mi>N</mi><mo>∗</mo></msup>
      <mo>≈</mo>
      <mfrac><mrow><mi>log</mi><mo stretchy="false">(</mo><mn>4</mn><mi>/</mi><mi>f</mi>
      <mo stretchy="false">)</mo></mrow><mi>ε</mi></mfrac>
    </math>
  </claim>
  <claim id="law.anywhere">
    <math displaystyle="true">
      <msub><mi>N</mi><mtext>end</mtext></msub>
      <mo>=</mo>
      <mrow><mo>⌊</mo><mfrac><mrow><mi>arcosh</mi><mo stretchy="false">(</mo><mn>1</mn><mi>/</mi><msqrt>
      <mi>f</mi></msqrt><mo stretchy="false">)</mo></mrow><mrow><mi>artanh</mi><msqrt><mi>ε</mi><mi>/</mi>
      <mn>2</mn></msqrt></mrow></mfrac><mo>⌋</mo></mrow>
      <mo>+</mo><mn>1</mn>
    </math>
  </claim>
  <claim id="families.gaussian-rate">
    <math displaystyle="true">
      <mi>N</mi><mo>≤</mo>
      <mrow><mo>⌈</mo><mfrac><mrow><mn>2</mn><mspace width="0.17em"/><mi>log</mi><mo stretchy="false">(</mo>
      <mn>4</mn><mi>/</mi><mi>f</mi><mo stretchy="false">)</mo></mrow><mrow><mi>arsinh</mi>
      <mspace width="0.17em"/><mi>ε</mi></mrow></mfrac><mo>⌉</mo></mrow>
    </math>
  </claim>
  <claim id="fourier.constant">
    <math displaystyle="true">
      <msub><mi>c</mi><mi>k</mi></msub>
      <mo>∼</mo><mi>C</mi>
      <msup><mi>ω</mi><mrow><mo form="prefix">−</mo><mn>3</mn><mi>/</mi><mn>4</mn></mrow></msup>
      <msup><mi>e</mi><mrow><mo form="prefix">−</mo><msqrt><mi>ω</mi></msqrt></mrow></msup>
      <mspace width="0.17em"/><mi>cos</mi>
      <mrow><mo>(</mo><mi>ω</mi><mo>−</mo><msqrt><mi>ω</mi></msqrt><mo>−</mo><mfrac><mrow><mn>3</mn>
      <mi>π</mi></mrow><mn>8</mn></mfrac><mo>)</mo></mrow>
    </math>
    <math displaystyle="true">
      <mi>ω</mi><mo>=</mo><mi>π</mi><mi>k</mi><mi>ε</mi>
    </math>
  </claim>
</formulas>
