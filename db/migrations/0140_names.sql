-- Names are kept in Unicode's composed form, so that März typed on macOS and on Linux is one folder or tag.
do $$
begin
  -- Only a UTF-8 database can normalize.
  if current_setting('server_encoding') <> 'UTF8' then
    return;
  end if;

  update documents
  set file_name = normalize(file_name), title = normalize(title), folder = normalize(folder),
      tags = array(select normalize(tag) from unnest(tags) with ordinality as t (tag, place) group by 1 order by min(place))
  where concat_ws(' ', file_name, title, folder, array_to_string(tags, ' ')) is not normalized;

  update document_types set folder = normalize(folder) where folder is not normalized;
  update classification_rules set folder = normalize(folder) where folder is not normalized;
  update classifications set suggested_folder = normalize(suggested_folder) where suggested_folder is not normalized;
  update syncs set options = normalize(options::text)::jsonb where options::text is not normalized;
  update imports set options = normalize(options::text)::jsonb where options::text is not normalized;

  -- A name that was cut to 255 UTF-16 units inside an emoji ends in a replacement character.
  update documents
  set file_name = regexp_replace(file_name, '\uFFFD(\.\w{1,10})?$', '\1'),
      title = case title when file_name then regexp_replace(title, '\uFFFD(\.\w{1,10})?$', '\1') else title end
  where file_name ~ '\uFFFD(\.\w{1,10})?$'
    and length(regexp_replace(file_name, '[\U00010000-\U0010FFFF]', '..', 'g')) = 255;
end
$$;
