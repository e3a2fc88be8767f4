package dev.hellobench.importer.read.jmeter;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The columns of JMeter's aggregate, summary and dashboard tables, in all its languages. */
enum AggregateColumn {
  LABEL("label|samplerlabel|etiket|etiqueta|etykieta|libellé|rótulo|标签|標籤|라벨"),
  SAMPLES(
      "samples|count|anzderproben|amostras|echantillons|liczbapróbek|muestras|örnek|样本|样本数|取樣數|표본수"),
  MEAN("average|durchschnitt|media|moyenne|média|ortalama|średnia|平均值|평균"),
  P50("median|mediana|mittel|médiane|中位数|中間值|중간값|50\\D.*"),
  P90("(?:lineade|linhade)?90(?:\\D.*)?"),
  P99("(?:lineade|linhade)?99(?:\\D.*)?"),
  MAX("max|maximum|maksimum|máx|ençok|最大值|최대값"),
  ERRORS("%?(?:de)?(?:error|erro|erreur|fehler|błędów|hata|异常|錯誤率|错误率|오류)%?"),
  RATE(
      "throughput|rate|transactionss|durchsatz|débit|przepustowość|rendimiento|transferoranı|vazão|吞吐量|處理量|처리량");

  /** The headings to assume for a table that was saved without its header. */
  static final List<String> USUAL =
      List.of(
          ("Label,# Samples,Average,Median,90% Line,95% Line,99% Line,Min,Max,Error %,"
                  + "Throughput,Received KB/sec,Sent KB/sec")
              .split(","));

  private static final Pattern TOTAL =
      Pattern.compile("(?iu)total|gesamt|razem|toplam|合計|总体|總計|总计|총계");

  // Tools that export the table without the GUI write JMeter's keys: aggregate_report_count.
  private static final Pattern DECORATION =
      Pattern.compile("aggregate_report_|\\((?:ms|/s\\w*)\\)|[^\\p{L}\\p{N}%]");

  private final Pattern heading;

  AggregateColumn(String heading) {
    this.heading = Pattern.compile(heading);
  }

  /** The place of each column that these headings name. */
  static Map<AggregateColumn, Integer> in(List<String> headings) {
    Map<AggregateColumn, Integer> places = new EnumMap<>(AggregateColumn.class);
    for (int place = 0; place < headings.size(); place++) {
      String name = DECORATION.matcher(headings.get(place).toLowerCase(Locale.ROOT)).replaceAll("");
      for (AggregateColumn column : values()) {
        if (column.heading.matcher(name).matches()) {
          places.putIfAbsent(column, place);
        }
      }
    }
    return places;
  }

  static boolean isTotal(String label) {
    return TOTAL.matcher(label).matches();
  }
}
